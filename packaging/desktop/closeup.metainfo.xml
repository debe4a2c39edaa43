<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- Closeup has no domain to make its id of. -->
  <id>local.closeup.closeup</id>
  <name>Closeup</name>
  <summary>Explore the networks of GPU clusters</summary>
  <summary xml:lang="zh_CN">分析 GPU 集群的网络</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Closeup maps the fabric of a GPU cluster, from the whole cluster down to one port. Fail a switch or a link, and
      it shows who is hurt: link load, PFC pauses, bisection bandwidth and each job's step time.</p>
    <p xml:lang="zh_CN">Closeup 绘制 GPU 集群的网络，可从整个集群一直放大到单个端口。让一台交换机或一条链路故障，即可看到谁受影响：链路负载、PFC 暂停、对分带宽和每个作业的单步耗时。</p>
    <p>It reads real cabling files, and its command line gives the same numbers as its window.</p>
    <p xml:lang="zh_CN">它可以读取真实的布线文件，命令行与窗口给出的数字完全一致。</p>
  </description>
  <launchable type="desktop-id">closeup.desktop</launchable>
  <provides>
    <binary>closeup</binary>
    <mediatype>application/x-closeup-scenario</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">768</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
