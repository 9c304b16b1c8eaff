@echo off
rem Runs the unpacked arcade: from bin, or from the top folder, where it is the file to double-click.
setlocal
set "ARCADE_HOME=%~dp0.."
if exist "%~dp0lib\arcade.jar" set "ARCADE_HOME=%~dp0."
set "ARCADE_JAR=%ARCADE_HOME%\lib\arcade.jar"
if not exist "%ARCADE_JAR%" (
  echo The arcade can't start inside its zip, so extract it first: right-click the zip, and choose Extract All. 1>&2
  pause
  exit /b 2
)
if not "%ARCADE_HOME:;=%"=="%ARCADE_HOME%" (
  echo The arcade is in a folder with ";" in its name. Rename that folder. 1>&2
  pause
  exit /b 2
)
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%ARCADE_HOME%\runtime\bin\java.exe" set "JAVA=%ARCADE_HOME%\runtime\bin\java"
rem The arcade makes its class-data archive itself, under a name for this jar.
for %%j in ("%ARCADE_JAR%") do set "ARCHIVE=%LOCALAPPDATA%\arcade\cache\%%~zj.jsa"
set "SHARING=-Xshare:auto"
if exist "%ARCHIVE%" set "SHARING=-XX:SharedArchiveFile=%ARCHIVE%"
rem Plain output is UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
rem Java is started here: passing the arguments to another script would expand each percent sign again.
"%JAVA%" "@%ARCADE_HOME%\lib\java-options.txt" %JAVA_OPTS% "%SHARING%" "-Xbootclasspath/a:%ARCADE_JAR%" "-Darcade-jar=%ARCADE_JAR%" "-Darcade-home=%ARCADE_HOME%" "-Darcade-archive=%ARCHIVE%" "-Dlibrary.jline.path=%ARCADE_HOME%\lib\org\jline\nativ" arcade.launcher.Main %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
rem After a double-click, the window stays open to show a fault.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
