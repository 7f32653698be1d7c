"""What any pygame game needs: loop, scene stack, clock, window, canvas, input and sound."""
