<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes arcade-<os>-<arch>.zip: arcade.zip in one folder, with a Java runtime, and with the libraries once. -->
<project default="package" xmlns:unless="ant:unless">
  <condition property="system" value="windows"><os family="windows"/></condition>
  <condition property="system" value="macos" else="linux"><os family="mac"/></condition>
  <condition property="opener" value="Arcade.cmd"><os family="windows"/></condition>
  <condition property="opener" value="Arcade.command" else="Arcade.sh"><os family="mac"/></condition>
  <condition property="opener.source" value="arcade.cmd" else="open.sh"><os family="windows"/></condition>
  <condition property="chip" value="x64" else="${os.arch}">
    <matches string="${os.arch}" pattern="^(amd64|x86_64)$"/>
  </condition>
  <property name="package" value="target/arcade-${system}-${chip}.zip"/>

  <target name="link">
    <delete dir="target/runtime"/>
    <delete file="${package}"/>
    <!-- Collation needs jdk.localedata, the rarer encodings jdk.charsets, and workbooks java.xml. -->
    <exec executable="${java.home}/bin/jlink" failifexecutionfails="false" resultproperty="status">
      <arg line="--add-modules java.base,java.logging,java.xml,jdk.charsets,jdk.localedata,jdk.unsupported"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output target/runtime"/>
    </exec>
    <condition property="linked"><equals arg1="${status}" arg2="0"/></condition>
    <echo unless:set="linked" level="warning">This JDK can't link a runtime, so there is no ${package}.</echo>
  </target>

  <target name="package" depends="link" if="linked">
    <zip destfile="${package}" level="9">
      <zipfileset src="target/arcade.zip" prefix="Arcade" excludes="lib/lingo.jar lib/bingo.jar"/>
      <zipfileset file="src/main/scripts/${opener.source}" fullpath="Arcade/${opener}" filemode="755"/>
      <zipfileset dir="target/runtime" prefix="Arcade/runtime" includes="bin/** lib/jspawnhelper" filemode="755"/>
      <zipfileset dir="target/runtime" prefix="Arcade/runtime" excludes="bin/** lib/jspawnhelper"/>
    </zip>
  </target>
</project>
