@echo off
rem Builds the arcade if it has no jar yet, and runs it. After changing the sources, run: mvn package
setlocal
set "ARCADE_HOME=%~dp0."
set "ARCADE_JAR=%~dp0launcher\target\arcade.jar"
if not exist "%ARCADE_JAR%" (
  echo Building the arcade; this takes a moment. 1>&2
  call mvn --batch-mode --quiet -Dquick -f "%~dp0pom.xml" package <nul 1>&2
)
if not exist "%ARCADE_JAR%" (
  echo The build failed. It needs Maven, JDK 17 or later and, the first time, a network. 1>&2
  exit /b 2
)
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The arcade makes its class-data archive itself, under a name for this jar.
for %%j in ("%ARCADE_JAR%") do set "ARCHIVE=%LOCALAPPDATA%\arcade\cache\%%~zj.jsa"
set "SHARING=-Xshare:auto"
if exist "%ARCHIVE%" set "SHARING=-XX:SharedArchiveFile=%ARCHIVE%"
rem Plain output is UTF-8. The console gets its own code page back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
rem Java is started here: passing the arguments to another script would expand each percent sign again.
"%JAVA%" "@%ARCADE_HOME%\launcher\src\main\scripts\java-options.txt" %JAVA_OPTS% "%SHARING%" "-Xbootclasspath/a:%ARCADE_JAR%" "-Darcade-jar=%ARCADE_JAR%" "-Darcade-home=%ARCADE_HOME%" "-Darcade-archive=%ARCHIVE%" arcade.launcher.Main %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%
