@echo off
rem Starts Java on %ARCADE_JAR%, with the installed config under %ARCADE_HOME%.
rem Both start scripts end here.
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Plain output is UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" %JAVA_OPTS% "-Darcade-home=%ARCADE_HOME%" -jar "%ARCADE_JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%
