@echo off
rem Makes .venv, or makes it again if it is broken, and installs a requirements file into it.
setlocal
cd /d "%~dp0.."
.venv\Scripts\python.exe -c "import pip" 2>nul
if errorlevel 1 python -m venv --clear .venv
rem With all of it installed, this needs no network.
.venv\Scripts\python.exe -m pip install --quiet --disable-pip-version-check --requirement %1
