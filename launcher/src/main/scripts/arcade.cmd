@echo off
rem Runs the unpacked arcade.
setlocal
set "ARCADE_HOME=%~dp0.."
set "ARCADE_JAR=%~dp0..\lib\arcade.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%~dp0..\runtime\bin\java.exe" set "JAVA=%~dp0..\runtime\bin\java"
rem Plain output is UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
rem Java is started here: passing the arguments to another script would expand each percent sign again.
"%JAVA%" %JAVA_OPTS% "-Darcade-home=%ARCADE_HOME%" -jar "%ARCADE_JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%
