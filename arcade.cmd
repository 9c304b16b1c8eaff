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
call "%~dp0launcher\src\main\scripts\start.cmd" %*
exit /b %ERRORLEVEL%
