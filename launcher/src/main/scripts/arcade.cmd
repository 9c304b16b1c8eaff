@echo off
rem Runs the unpacked arcade.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The arcade reads and writes UTF-8.
chcp 65001 <nul >nul
"%JAVA%" %JAVA_OPTS% "-Darcade-home=%~dp0.." -jar "%~dp0..\lib\arcade.jar" %*
exit /b %ERRORLEVEL%
