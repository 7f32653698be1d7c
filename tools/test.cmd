@echo off
rem Sets up on the first run, and runs the tests. Arguments go to pytest.
setlocal
call "%~dp0environment.cmd" requirements.txt
if errorlevel 1 exit /b 1
call "%~dp0speech.cmd"
call "%~dp0environment.cmd" tests\requirements.txt
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
.venv\Scripts\python.exe -m pytest --numprocesses 3 --dist worksteal %*
