<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Last Harvest FB.sh</path>
    <name>Last Harvest FB</name>
    <desc>Walk a farm of zombies through one night while your weapons fire on their own, then run home at dawn.</desc>
    <genre>Action</genre>
    <image>./last_harvest_fb/cover.png</image>
  </game>
</gameList>
