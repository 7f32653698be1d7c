@echo off
rem Makes .venv, or makes it again if it is broken, and installs a requirements file into it.
setlocal
cd /d "%~dp0.."
.venv\Scripts\python.exe -c "import pip" 2>nul
if not errorlevel 1 goto install
rem The launcher comes first: `python` may be missing, old, or only a link to the Store.
set "recent=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
call %python% -c "%recent%" >nul 2>nul
if not errorlevel 1 goto make
set "python=python"
call %python% -c "%recent%" >nul 2>nul
if not errorlevel 1 goto make
echo TriPeaks needs Python 3.11 or later, from python.org 1>&2
exit /b 1
:make
call %python% -m venv --clear .venv
:install
rem With all of it installed, this needs no network.
.venv\Scripts\python.exe -m pip install --quiet --disable-pip-version-check --requirement %1
