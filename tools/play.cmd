@echo off
rem Sets up on the first run, and plays. Arguments go to the game.
call "%~dp0environment.cmd" requirements.txt
if errorlevel 1 exit /b 1
call "%~dp0speech.cmd"
"%~dp0..\.venv\Scripts\python.exe" "%~dp0..\main.py" %*
