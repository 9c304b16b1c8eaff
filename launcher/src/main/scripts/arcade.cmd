@echo off
rem Runs the unpacked arcade.
setlocal
set "ARCADE_HOME=%~dp0.."
set "ARCADE_JAR=%~dp0..\lib\arcade.jar"
call "%~dp0..\lib\start.cmd" %*
exit /b %ERRORLEVEL%
