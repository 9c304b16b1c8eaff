@echo off
rem To double-click: opens the menu, and keeps the window open after a fault.
call "%~dp0bin\arcade.cmd" || pause
