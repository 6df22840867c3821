@echo off
setlocal
set JAVA=java
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "%~dp0gradle\wrapper\Wrapper.java" "%~dp0gradle\wrapper\gradle-wrapper.properties" %*
