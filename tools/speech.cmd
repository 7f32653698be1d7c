@echo off
rem Tries once to install speech into .venv, which the game can do without, and says nothing.
setlocal
cd /d "%~dp0.."
if not exist .venv\tried-speech.txt goto install
fc /b requirements-speech.txt .venv\tried-speech.txt >nul 2>nul
if %errorlevel% equ 0 exit /b 0
:install
.venv\Scripts\python.exe -m pip install --disable-pip-version-check --requirement requirements-speech.txt >nul 2>nul
copy /b /y requirements-speech.txt .venv\tried-speech.txt >nul
exit /b 0
