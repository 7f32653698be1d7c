# Builds the downloads when a release is tagged. This file has not been run.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  downloads:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install what the builds need
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends binutils bzip2 ca-certificates curl git \
            libxext6 python3-venv qemu-user-static wine wine64 xauth xdotool xvfb
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: tools/dist
      - uses: actions/upload-artifact@v6
        with:
          name: downloads
          path: dist/
