<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="land" tilewidth="32" tileheight="32" tilecount="4" columns="0">
 <tile id="0">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="1" type="wall">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="2">
  <properties>
   <property name="buildable" type="bool" value="false"/>
  </properties>
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="3">
  <properties>
   <property name="plot" type="bool" value="true"/>
  </properties>
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
</tileset>
