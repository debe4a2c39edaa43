<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>closeup</name>
    <message>
        <source>the scenario has no job to place: add one with --job</source>
        <translation>场景中没有可放置的作业：请用 --job 添加</translation>
    </message>
    <message>
        <source>Servers were taken from the endpoints&apos; names: &quot;%1&quot; is in &quot;%2&quot;.</source>
        <translation>服务器归属取自端点名称：“%1”属于“%2”。</translation>
    </message>
    <message>
        <source>a YAML file is limited to %1</source>
        <translation>YAML 文件不得超过 %1</translation>
    </message>
    <message>
        <source>this flow is made by a job: edit the job instead</source>
        <translation>这条流由作业产生：请改为编辑该作业</translation>
    </message>
    <message>
        <source>In no job</source>
        <translation>不属于任何作业</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1，rank %2</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>stage %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>up</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>down</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>Bisection: block × block</source>
        <translation>对分带宽：Block × Block</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>This fabric has no two parts to measure between.</source>
        <translation>此网络没有可供相互测量的两个部分。</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>May these switches be taken out tonight? Select them on the map, or type their names. The planner checks them against your limits, also with one more failure, and splits them into the fewest safe batches that it can find.</source>
        <translation>这些交换机今晚能否下线？在拓扑图上选中它们，或输入名称。规划器会按你设定的限值检查（包括再发生一个故障的情形），并把它们分成尽可能少的安全批次。</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>当前所选</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>不再有故障</translation>
    </message>
    <message>
        <source>Any switch</source>
        <translation>任一交换机</translation>
    </message>
    <message>
        <source>Any switch or link</source>
        <translation>任一交换机或链路</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>下线</translation>
    </message>
    <message>
        <source>and survive the loss of</source>
        <translation>且能承受再失去</translation>
    </message>
    <message>
        <source>Bisection that must remain</source>
        <translation>须保留的对分带宽</translation>
    </message>
    <message>
        <source>Delivered bandwidth that must remain</source>
        <translation>须保留的送达带宽</translation>
    </message>
    <message>
        <source>A job&apos;s step may take longer by</source>
        <translation>作业单步耗时允许增加</translation>
    </message>
    <message>
        <source>Endpoints that may be cut off</source>
        <translation>允许失联的端点数</translation>
    </message>
    <message>
        <source>Jobs that may stop</source>
        <translation>允许停止的作业数</translation>
    </message>
    <message>
        <source>Select what to take out on the map, or type its name.</source>
        <translation>请在拓扑图上选中要下线的对象，或输入其名称。</translation>
    </message>
    <message>
        <source>Tables, charts and studies</source>
        <translation>表格、图表与评估</translation>
    </message>
    <message>
        <source>None. Select a switch, a link or a server, and press F.</source>
        <translation>无。选中交换机、链路或服务器，然后按 F。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>and %1 more, in the Links table</source>
        <translation>另有 %1 项，见“链路”表</translation>
    </message>
    <message>
        <source>Failures (%1)</source>
        <translation>故障（%1）</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a scenario, a fabric or traffic</source>
        <translation>打开场景、网络或流量</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Switch to a &amp;preset</source>
        <translation>切换到预设(&amp;P)</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>Undo brings it all back.</source>
        <translation>撤销即可全部恢复。</translation>
    </message>
    <message>
        <source>Save the changes to this scenario?</source>
        <translation>是否保存对此场景的更改？</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Closeup scenario (*.closeup)</source>
        <translation>Closeup 场景 (*.closeup)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>What changed since the pinned baseline</source>
        <translation>相对固定基线的变化</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All flows</source>
        <translation>全部流</translation>
    </message>
    <message>
        <source>With no path</source>
        <translation>无路径的流</translation>
    </message>
    <message>
        <source>Which flows</source>
        <translation>流的范围</translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation>添加流</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>No such flows. Add traffic on the Traffic page, or select two GPUs and add a flow.</source>
        <translation>没有这样的流。请在“流量”页添加流量，或选中两个 GPU 后添加流。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>These rows are out of date. Try again once solving has finished.</source>
        <translation>这些行已过期。请在求解完成后重试。</translation>
    </message>
    <message>
        <source>This row stands for all the flows between two ToRs, and cannot be edited.</source>
        <translation>此行代表两台 ToR 之间的全部流，无法编辑。</translation>
    </message>
    <message>
        <source>Edit a flow</source>
        <translation>编辑流</translation>
    </message>
    <message>
        <source>A flow needs two endpoints, and this fabric has fewer.</source>
        <translation>一条流需要两个端点，而此网络不足两个。</translation>
    </message>
    <message>
        <source>Added a flow from %1 to %2. Double-click a cell of its row to change it.</source>
        <translation>已添加从 %1 到 %2 的流。双击该行的单元格即可修改。</translation>
    </message>
    <message>
        <source>Select the rows to remove first.</source>
        <translation>请先选中要移除的行。</translation>
    </message>
    <message>
        <source>Remove flows</source>
        <translation>移除流</translation>
    </message>
    <message>
        <source>Pinned baseline: %1</source>
        <translation>固定基线：%1</translation>
    </message>
    <message>
        <source>Healthy: %1</source>
        <translation>无故障时：%1</translation>
    </message>
    <message>
        <source>Utilisation, 0 to 100 % in each tier</source>
        <translation>各层利用率，0 至 100 %</translation>
    </message>
    <message>
        <source>Links by utilisation</source>
        <translation>链路利用率分布</translation>
    </message>
    <message>
        <source>This fabric has no links.</source>
        <translation>此网络没有链路。</translation>
    </message>
    <message>
        <source>%1: %2 at %3 to %4</source>
        <translation>%1：%2，利用率 %3 至 %4</translation>
    </message>
    <message>
        <source>%1 link</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Parts and flows</source>
        <translation>部件与流</translation>
    </message>
    <message>
        <source>Fail   F</source>
        <translation>故障   F</translation>
    </message>
    <message>
        <source>Degrade…   D</source>
        <translation>降速…   D</translation>
    </message>
    <message>
        <source>Restore   R</source>
        <translation>恢复   R</translation>
    </message>
    <message>
        <source>Add a job</source>
        <translation>添加作业</translation>
    </message>
    <message>
        <source>Edit a job</source>
        <translation>编辑作业</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Slurm hostlist</source>
        <translation>Slurm 主机列表</translation>
    </message>
    <message>
        <source>The %1 selected server</source>
        <translation>所选的 %1 台服务器</translation>
    </message>
    <message>
        <source>The %1 selected servers</source>
        <translation>所选的 %1 台服务器</translation>
    </message>
    <message>
        <source>Such as gpu[001-064,070]</source>
        <translation>例如 gpu[001-064,070]</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Data parallel (DP)</source>
        <translation>数据并行（DP）</translation>
    </message>
    <message>
        <source>Link load: ToR × spine</source>
        <translation>链路负载：ToR × Spine</translation>
    </message>
    <message>
        <source>This fabric has no links between ToRs and spines.</source>
        <translation>此网络的 ToR 与 Spine 之间没有链路。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Fa&amp;bric</source>
        <translation>网络(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Traffic</source>
        <translation>流量(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Show or hide the side panel</source>
        <translation>显示或隐藏侧栏</translation>
    </message>
    <message>
        <source>Open or close the drawer</source>
        <translation>展开或收起底栏</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Closeup opens one file at a time, and took the first of these.</source>
        <translation>Closeup 一次只能打开一个文件，已打开其中的第一个。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Map of the fabric</source>
        <translation>网络拓扑图</translation>
    </message>
    <message>
        <source>Out of date: this scenario could not be solved</source>
        <translation>已过期：此场景无法求解</translation>
    </message>
    <message>
        <source>Out of date: solving was cancelled</source>
        <translation>已过期：求解已取消</translation>
    </message>
    <message>
        <source>Out of date: solving…</source>
        <translation>已过期：正在求解…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>, with a failure</source>
        <translation>，含故障</translation>
    </message>
    <message>
        <source>Overview map</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>What will random failures cost? Each sample is the fabric at a random moment, with parts down at their failure rates. A curve fails a growing share of the links or switches instead. Click a row of the Samples table to replay it on the map.</source>
        <translation>随机故障的代价有多大？每个样本是网络在某个随机时刻的状态，各部件按其故障率失效。曲线模式则让越来越大比例的链路或交换机故障。单击“样本”表中的一行，可在拓扑图上重现。</translation>
    </message>
    <message>
        <source>Rates…</source>
        <translation>故障率…</translation>
    </message>
    <message>
        <source>Parts at their failure rates</source>
        <translation>各部件按其故障率</translation>
    </message>
    <message>
        <source>A growing share of the links</source>
        <translation>比例递增的链路</translation>
    </message>
    <message>
        <source>A growing share of the trunks</source>
        <translation>比例递增的互联链路</translation>
    </message>
    <message>
        <source>A growing share of the switches</source>
        <translation>比例递增的交换机</translation>
    </message>
    <message>
        <source>Where the curve ends</source>
        <translation>曲线的终点</translation>
    </message>
    <message>
        <source>scenario&apos;s</source>
        <translation>同场景</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>The default rates are other operators&apos; published figures, and the repair times are assumptions. Put in your own.</source>
        <translation>默认故障率取自其他运营方公布的数据，修复时间则是假设值。请填入你自己的数据。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Fail in a year</source>
        <translation>年故障率</translation>
    </message>
    <message>
        <source>Repair takes</source>
        <translation>修复耗时</translation>
    </message>
    <message>
        <source>Source of the default rate</source>
        <translation>默认故障率的来源</translation>
    </message>
    <message>
        <source>A job&apos;s restart</source>
        <translation>作业重启耗时</translation>
    </message>
    <message>
        <source>Use selection</source>
        <translation>使用所选</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Receivers</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Select something on the map first.</source>
        <translation>请先在拓扑图上选中对象。</translation>
    </message>
    <message>
        <source>Use what is selected on the map</source>
        <translation>使用拓扑图上选中的对象</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>What should be repaired first? This orders the present failures so as to win back the most soonest, and says whether each degraded link is better left up or shut. Click a row to see the fabric after that repair.</source>
        <translation>应该先修什么？这里为当前的故障排定修复顺序，以便最快挽回最多损失，并判断每条降速链路是保留还是关闭更好。单击一行可查看该次修复后的网络。</translation>
    </message>
    <message>
        <source>Everything, weighed equally</source>
        <translation>各项同等权重</translation>
    </message>
    <message>
        <source>Connected GPUs</source>
        <translation>连通的 GPU</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>对分带宽</translation>
    </message>
    <message>
        <source>Delivered bandwidth</source>
        <translation>送达带宽</translation>
    </message>
    <message>
        <source>Job throughput</source>
        <translation>作业吞吐</translation>
    </message>
    <message>
        <source>Win back</source>
        <translation>优先挽回</translation>
    </message>
    <message>
        <source>study</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Choose a folder for the CSV files</source>
        <translation>选择存放 CSV 文件的文件夹</translation>
    </message>
    <message>
        <source>Find a switch, server or command</source>
        <translation>查找交换机、服务器或命令</translation>
    </message>
    <message>
        <source>Find a switch, server or command   Ctrl+K</source>
        <translation>查找交换机、服务器或命令   Ctrl+K</translation>
    </message>
    <message>
        <source>Select &quot;%1&quot;</source>
        <translation>选中“%1”</translation>
    </message>
    <message>
        <source>Progress of the simulation</source>
        <translation>仿真进度</translation>
    </message>
    <message>
        <source>Wheel zooms · drag pans · Shift-drag selects · double-click enters · F fails · R restores</source>
        <translation>滚轮缩放 · 拖动平移 · Shift+拖动框选 · 双击进入 · F 故障 · R 恢复</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>未求解</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>已中途停止</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Searching for the bisection…</source>
        <translation>正在搜索对分带宽…</translation>
    </message>
    <message>
        <source>Finding completion times…</source>
        <translation>正在计算完成时间…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在仿真…</translation>
    </message>
    <message>
        <source>Solving the healthy fabric to compare with…</source>
        <translation>正在求解无故障网络以供对比…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Take back a study&apos;s case</source>
        <translation>撤回评估的用例</translation>
    </message>
    <message>
        <source>Return to the failures that this study ran on</source>
        <translation>恢复为此评估运行时的故障</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The scenario has changed since this ran. Run it again.</source>
        <translation>运行之后场景已有改动，请重新运行。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前结果：%1</translation>
    </message>
    <message>
        <source>Cancelled, so partial: %1</source>
        <translation>已取消，结果不完整：%1</translation>
    </message>
    <message>
        <source>This study is out of date: run it again, or undo, to apply its cases.</source>
        <translation>此评估已过期：请重新运行或撤销改动，才能应用其用例。</translation>
    </message>
    <message>
        <source>Apply a study&apos;s case</source>
        <translation>应用评估的用例</translation>
    </message>
    <message>
        <source>Which failure would hurt most? A sweep fails each element in turn, on top of the present failures and traffic, and ranks them. Click a row to see that case on the map.</source>
        <translation>哪个故障影响最大？故障遍历在当前故障和流量的基础上，依次让每个对象故障并排序。单击一行可在拓扑图上查看该用例。</translation>
    </message>
    <message>
        <source>In pairs</source>
        <translation>两两组合</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全网</translation>
    </message>
    <message>
        <source>Every pair within a selection; otherwise a guided search</source>
        <translation>指定范围时遍历每一对，否则进行启发式搜索</translation>
    </message>
    <message>
        <source>within</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Add the selection to a group…</source>
        <translation>将所选加入风险组…</translation>
    </message>
    <message>
        <source>Tables of group and member (*.csv *.txt)</source>
        <translation>组与成员表 (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open risk groups</source>
        <translation>打开风险组</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the risk groups</source>
        <translation>保存风险组</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Things that fail together, such as a rack or a power feed</source>
        <translation>会同时故障的对象，例如同一机柜或同一路供电</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在拓扑图上</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Risk group</source>
        <translation>风险组</translation>
    </message>
    <message>
        <source>Add the selection to:</source>
        <translation>将所选加入：</translation>
    </message>
    <message>
        <source>Risk groups</source>
        <translation>风险组</translation>
    </message>
    <message>
        <source>Risk groups (%1)</source>
        <translation>风险组（%1）</translation>
    </message>
    <message>
        <source>There are no risk groups yet. Make some from the selection, or open a table of them, with the Risk groups button.</source>
        <translation>还没有风险组。请通过“风险组”按钮用所选对象创建，或打开风险组表。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>筛选表格</translation>
    </message>
    <message>
        <source>Nothing to show.</source>
        <translation>没有可显示的内容。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Nothing in the cabling looks wrong.</source>
        <translation>未发现布线异常。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Doubtful hosts</source>
        <translation>可疑主机</translation>
    </message>
    <message>
        <source>The design that the cabling should match</source>
        <translation>布线应当符合的设计</translation>
    </message>
    <message>
        <source>List what looks wrong in a fabric&apos;s cabling</source>
        <translation>列出网络布线中的异常</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>closeup COMMAND ...</source>
        <translation>closeup COMMAND ...</translation>
    </message>
    <message>
        <source>Commands, each with --help:</source>
        <translation>命令（均支持 --help）：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>%1 (repeatable)</source>
        <translation>%1（可重复）</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a --require failed, 2 bad input or usage.</source>
        <translation>退出状态：0 完成，1 有 --require 未满足，2 输入或用法有误。</translation>
    </message>
    <message>
        <source>there is no option %1 here; the nearest is %2</source>
        <translation>此处没有选项 %1；最接近的是 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. Usage: %2</source>
        <translation>多余的参数“%1”。用法：%2</translation>
    </message>
    <message>
        <source>the first word must be a command, or the window&apos;s only source; the command nearest to &quot;%1&quot; is %2</source>
        <translation>第一个参数必须是命令，或窗口唯一的数据源；与“%1”最接近的命令是 %2</translation>
    </message>
    <message>
        <source>%1. Usage: %2</source>
        <translation>%1。用法：%2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE,VALUE, such as routing.mode=ecmp,spray</source>
        <translation>“%1”不是 KEY=VALUE,VALUE 的形式，例如 routing.mode=ecmp,spray</translation>
    </message>
    <message>
        <source>at most %1 scenarios can be compared</source>
        <translation>最多只能对比 %1 个场景</translation>
    </message>
    <message>
        <source>give from 1 to %1 sources to compare</source>
        <translation>请给出 1 至 %1 个要对比的数据源</translation>
    </message>
    <message>
        <source>Give all one with --traffic or --job, or pass --own-traffic.</source>
        <translation>请用 --traffic 或 --job 为它们指定同一负载，或加上 --own-traffic。</translation>
    </message>
    <message>
        <source>there is nothing to compare with: give a second source, --vary or a failure</source>
        <translation>没有可对比的对象：请给出第二个数据源、--vary 或一个故障</translation>
    </message>
    <message>
        <source>a value is missing, or the first is 0</source>
        <translation>缺少某个值，或第一个值为 0</translation>
    </message>
    <message>
        <source>Take each source with each of these values of a setting</source>
        <translation>对每个数据源逐一尝试某项设置的这些取值</translation>
    </message>
    <message>
        <source>Leave each source its own traffic, jobs and seed</source>
        <translation>让每个数据源保留自己的流量、作业和种子</translation>
    </message>
    <message>
        <source>Write compare.csv and link_changes.csv</source>
        <translation>写出 compare.csv 和 link_changes.csv</translation>
    </message>
    <message>
        <source>Set scenarios or designs side by side on one workload</source>
        <translation>在同一负载下并排对比多个场景或设计</translation>
    </message>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>closeup: warning: %1</source>
        <translation>closeup: 警告：%1</translation>
    </message>
    <message>
        <source>Write the table as CSV</source>
        <translation>将表格写为 CSV</translation>
    </message>
    <message>
        <source>Compare PFC alone, DCQCN, Swift and the hybrid on one scenario</source>
        <translation>在同一场景下对比仅 PFC、DCQCN、Swift 和混合算法</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>end the name in .closeup, .csv, .dot, .graphml or .simai</source>
        <translation>文件名须以 .closeup、.csv、.dot、.graphml 或 .simai 结尾</translation>
    </message>
    <message>
        <source>Divide the chip into ports of this speed</source>
        <translation>将芯片拆分为此速率的端口</translation>
    </message>
    <message>
        <source>Ports of a custom chip</source>
        <translation>自定义芯片的端口数</translation>
    </message>
    <message>
        <source>NIC ports on one switch port (as many as fit, up to 8)</source>
        <translation>一个交换机端口连接的网卡端口数（尽量多，最多 8）</translation>
    </message>
    <message>
        <source>Cable all of a server&apos;s NICs to one ToR</source>
        <translation>将一台服务器的所有网卡接到同一台 ToR</translation>
    </message>
    <message>
        <source>Give each NIC a second port, on a second ToR</source>
        <translation>为每张网卡增加第二个端口，接到另一台 ToR</translation>
    </message>
    <message>
        <source>Watts and prices, from an edited bill of materials</source>
        <translation>功耗与价格，取自编辑过的物料清单</translation>
    </message>
    <message>
        <source>Write the fabric: .closeup, .csv (cabling), .dot, .graphml or .simai</source>
        <translation>写出网络：.closeup、.csv（布线表）、.dot、.graphml 或 .simai</translation>
    </message>
    <message>
        <source>Write the bill of materials as CSV</source>
        <translation>将物料清单写为 CSV</translation>
    </message>
    <message>
        <source>Size a fabric, check its port budget and price it</source>
        <translation>规划网络规模，核对端口预算并估价</translation>
    </message>
    <message>
        <source>Count a fabric&apos;s switches, cables, optics and NICs, with power and cost</source>
        <translation>统计网络的交换机、线缆、光模块和网卡，以及功耗与成本</translation>
    </message>
    <message>
        <source>say what to take out, as in --take &apos;plane0.*&apos;</source>
        <translation>请指明要下线的对象，例如 --take &apos;plane0.*&apos;</translation>
    </message>
    <message>
        <source>What to take out, named as for --fail</source>
        <translation>要下线的对象，命名方式同 --fail</translation>
    </message>
    <message>
        <source>Say whether switches may be taken out, and split them into safe batches</source>
        <translation>判断交换机能否下线，并将其分成安全的批次</translation>
    </message>
    <message>
        <source>Links where flows collide</source>
        <translation>发生哈希冲突的链路</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no format to export to: end the name in .closeup, .csv, .dot or .graphml, or give --format closeup, csv, dot, graphml or simai</source>
        <translation>“%1”不是可导出的格式：文件名须以 .closeup、.csv、.dot 或 .graphml 结尾，或用 --format 指定 closeup、csv、dot、graphml 或 simai</translation>
    </message>
    <message>
        <source>this format holds the healthy fabric; only a .closeup file keeps failures</source>
        <translation>此格式只保存无故障的网络；只有 .closeup 文件会保留故障</translation>
    </message>
    <message>
        <source>.closeup (scenario), .csv (cabling), .dot or .graphml</source>
        <translation>.closeup（场景）、.csv（布线表）、.dot 或 .graphml</translation>
    </message>
    <message>
        <source>closeup, csv, dot, graphml or simai, whatever the file&apos;s name</source>
        <translation>closeup、csv、dot、graphml 或 simai，与文件名无关</translation>
    </message>
    <message>
        <source>Save a scenario, or write its fabric in another format</source>
        <translation>保存场景，或将其网络写为其他格式</translation>
    </message>
    <message>
        <source>without end</source>
        <translation>无限期</translation>
    </message>
    <message>
        <source>NCCL_IB_TIMEOUT=%1, NCCL_IB_RETRY_CNT=%2, adaptive retransmission %3</source>
        <translation>NCCL_IB_TIMEOUT=%1，NCCL_IB_RETRY_CNT=%2，自适应重传%3</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>闪断</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Flows hit</source>
        <translation>受影响的流</translation>
    </message>
    <message>
        <source>Traffic stalled</source>
        <translation>停顿的流量</translation>
    </message>
    <message>
        <source>%1 needs a SOURCE</source>
        <translation>%1 需要 SOURCE</translation>
    </message>
    <message>
        <source>The link that flaps</source>
        <translation>发生闪断的链路</translation>
    </message>
    <message>
        <source>Work out what a link flap costs, and recommend retransmission settings</source>
        <translation>计算链路闪断的代价，并推荐重传设置</translation>
    </message>
    <message>
        <source>Fail what a list of down or slow ports, or sinfo&apos;s output, names</source>
        <translation>按中断或降速端口列表（或 sinfo 的输出）设置故障</translation>
    </message>
    <message>
        <source>The unit of a traffic matrix&apos;s cells, such as Gb/s or MB</source>
        <translation>流量矩阵单元格的单位，例如 Gb/s 或 MB</translation>
    </message>
    <message>
        <source>The unit of an htsim file&apos;s start times: us or ps</source>
        <translation>htsim 文件中开始时间的单位：us 或 ps</translation>
    </message>
    <message>
        <source>Import: the column of a cabling table for from, to, gbps...</source>
        <translation>导入：布线表中对应 from、to、gbps 等的列</translation>
    </message>
    <message>
        <source>Import: a node-name map, or a table of devices and their roles</source>
        <translation>导入：节点名映射文件，或设备与角色表</translation>
    </message>
    <message>
        <source>Import: the speed of host links that the file gives none</source>
        <translation>导入：文件未给出速率的主机链路所用的速率</translation>
    </message>
    <message>
        <source>Import: the same for links between switches</source>
        <translation>导入：同上，用于交换机之间的链路</translation>
    </message>
    <message>
        <source>Import: size such links for this ratio instead, as in 3 or 3:1</source>
        <translation>导入：改按此收敛比确定这类链路的速率，例如 3 或 3:1</translation>
    </message>
    <message>
        <source>Import: leave these devices out</source>
        <translation>导入：排除这些设备</translation>
    </message>
    <message>
        <source>%1 is not KEY=HEADING, such as from=Device or to=3</source>
        <translation>%1 不是 KEY=HEADING 的形式，例如 from=Device 或 to=3</translation>
    </message>
    <message>
        <source>the value must be above 0</source>
        <translation>该值必须大于 0</translation>
    </message>
    <message>
        <source>Tiers of switches</source>
        <translation>交换机层数</translation>
    </message>
    <message>
        <source>ToRs</source>
        <translation>ToR</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Published: %1</source>
        <translation>公开资料：%1</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>--out writes the measures, so it needs --measures</source>
        <translation>--out 写出的是各项指标，因此需要 --measures</translation>
    </message>
    <message>
        <source>Diameter, in links</source>
        <translation>直径（链路数）</translation>
    </message>
    <message>
        <source>Add the ten measures, beside their healthy values</source>
        <translation>加上十项指标，并列出其无故障时的值</translation>
    </message>
    <message>
        <source>With --measures, write measures.csv</source>
        <translation>与 --measures 同用，写出 measures.csv</translation>
    </message>
    <message>
        <source>Show a fabric&apos;s structure and bisection, or its ten measures</source>
        <translation>显示网络的结构与对分带宽，或其十项指标</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Traffic patterns, for --traffic NAME:KEY=VALUE,...</source>
        <translation>流量模式，用于 --traffic NAME:KEY=VALUE,...</translation>
    </message>
    <message>
        <source>Jobs, for --job NAME:KEY=VALUE,...</source>
        <translation>作业，用于 --job NAME:KEY=VALUE,...</translation>
    </message>
    <message>
        <source>Switch and NIC profiles, for --profile</source>
        <translation>交换机与网卡参数模板，用于 --profile</translation>
    </message>
    <message>
        <source>List presets, examples, traffic patterns and profiles</source>
        <translation>列出预设、示例、流量模式和参数模板</translation>
    </message>
    <message>
        <source>Print them as one JSON object</source>
        <translation>以单个 JSON 对象输出</translation>
    </message>
    <message>
        <source>there is not enough memory for this input</source>
        <translation>内存不足，无法处理此输入</translation>
    </message>
    <message>
        <source>internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>there is no shard file in this folder</source>
        <translation>此文件夹中没有分片文件</translation>
    </message>
    <message>
        <source>name the shard files, or their folder</source>
        <translation>请给出分片文件或其所在的文件夹</translation>
    </message>
    <message>
        <source>Shard files, or folders that hold them</source>
        <translation>分片文件，或存放它们的文件夹</translation>
    </message>
    <message>
        <source>Join the shards of a Monte Carlo study into the result of one whole run</source>
        <translation>将蒙特卡洛评估的各分片合并为一次完整运行的结果</translation>
    </message>
    <message>
        <source>%1 does not go with --curve</source>
        <translation>%1 不能与 --curve 同用</translation>
    </message>
    <message>
        <source>%1 needs --curve</source>
        <translation>%1 需要 --curve</translation>
    </message>
    <message>
        <source>write I/N, with I from 0 to N, as in 3/16</source>
        <translation>请写成 I/N，I 的范围为 0 至 N，例如 3/16</translation>
    </message>
    <message>
        <source>a shard needs --out, for the file that is merged later</source>
        <translation>分片需要 --out，以写出供之后合并的文件</translation>
    </message>
    <message>
        <source>--replay only prints one sample, and goes with neither --out nor --shard</source>
        <translation>--replay 只输出一个样本，不能与 --out 或 --shard 同用</translation>
    </message>
    <message>
        <source>Down in sample %1: %2</source>
        <translation>样本 %1 中的故障：%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Failures a year per 100 parts; kinds: %1</source>
        <translation>每 100 个部件每年的故障次数；类别：%1</translation>
    </message>
    <message>
        <source>Time to repair (24)</source>
        <translation>修复时间（24）</translation>
    </message>
    <message>
        <source>Draws other failures on the same traffic (as --seed)</source>
        <translation>在相同流量下抽取另一批故障（同 --seed）</translation>
    </message>
    <message>
        <source>Show only this sample, and what is down in it</source>
        <translation>只显示此样本及其中的故障</translation>
    </message>
    <message>
        <source>Run one of N parts and write only its file, for &quot;closeup merge&quot;</source>
        <translation>运行 N 份中的一份，只写出其文件，供“closeup merge”合并</translation>
    </message>
    <message>
        <source>Estimate the odds and the cost of random failures</source>
        <translation>估计随机故障的概率与代价</translation>
    </message>
    <message>
        <source>Paused links</source>
        <translation>被暂停的链路</translation>
    </message>
    <message>
        <source>Culprits</source>
        <translation>肇事流</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>受害流</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根源</translation>
    </message>
    <message>
        <source>Victim flows</source>
        <translation>受害流</translation>
    </message>
    <message>
        <source>Links in a buffer cycle</source>
        <translation>缓存依赖环中的链路</translation>
    </message>
    <message>
        <source>That link was never paused, and is the root of no pauses.</source>
        <translation>该链路从未被暂停，也不是任何暂停的根源。</translation>
    </message>
    <message>
        <source>Show this link&apos;s pause tree, not the worst one</source>
        <translation>显示此链路的暂停树，而不是最严重的那棵</translation>
    </message>
    <message>
        <source>Rank the ports where pauses start, with their culprits and victims</source>
        <translation>对引发暂停的端口排序，并列出肇事流和受害流</translation>
    </message>
    <message>
        <source>The job to move (the last one)</source>
        <translation>要迁移的作业（最后一个）</translation>
    </message>
    <message>
        <source>Write the scenario with the new placement</source>
        <translation>写出采用新放置方案的场景</translation>
    </message>
    <message>
        <source>Zoom to a container, a server, a switch or a link</source>
        <translation>缩放到某个单元、服务器、交换机或链路</translation>
    </message>
    <message>
        <source>In pixels (1920x1080)</source>
        <translation>以像素计（1920x1080）</translation>
    </message>
    <message>
        <source>Order the repairs so as to win back the most soonest</source>
        <translation>排定修复顺序，以便最快挽回最多损失</translation>
    </message>
    <message>
        <source>Print the summary as one JSON object</source>
        <translation>以单个 JSON 对象输出摘要</translation>
    </message>
    <message>
        <source>Exit with 1 unless this holds for a key of the JSON</source>
        <translation>JSON 中的某个键不满足此条件时，以状态 1 退出</translation>
    </message>
    <message>
        <source>closeup: required %1, but it is %2</source>
        <translation>closeup: 要求 %1，实际为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks a speed: write A--B=GBPS</source>
        <translation>“%1”缺少速率：请写成 A--B=GBPS</translation>
    </message>
    <message>
        <source>A preset, an example, a scenario file or a fabric file</source>
        <translation>预设、示例、场景文件或网络文件</translation>
    </message>
    <message>
        <source>Fail a node, container, rail, glob or link A--B</source>
        <translation>使节点、单元、轨道、通配符所匹配的对象或链路 A--B 故障</translation>
    </message>
    <message>
        <source>Run a link at a lower speed</source>
        <translation>让链路以较低速率运行</translation>
    </message>
    <message>
        <source>Add a job, such as gpt-175b:gpus=4096,placement=packed</source>
        <translation>添加作业，例如 gpt-175b:gpus=4096,placement=packed</translation>
    </message>
    <message>
        <source>Switch and NIC parameters: tomahawk4 (default) or ns3-hpcc</source>
        <translation>交换机与网卡参数：tomahawk4（默认）或 ns3-hpcc</translation>
    </message>
    <message>
        <source>While simulating: fail, repair, start_storm or end_storm</source>
        <translation>仿真期间的事件：fail、repair、start_storm 或 end_storm</translation>
    </message>
    <message>
        <source>Any setting, by its path in the scenario file</source>
        <translation>任意设置，以其在场景文件中的路径指定</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 降至 %2</translation>
    </message>
    <message>
        <source>Failures: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>Pauses were not simulated: --cc does that.</source>
        <translation>未仿真暂停：请使用 --cc。</translation>
    </message>
    <message>
        <source>Route the traffic, and report loads, bisection and pauses</source>
        <translation>为流量选路，并报告负载、对分带宽和暂停</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3</source>
        <translation>%1：前 %2 项，共 %3 项</translation>
    </message>
    <message>
        <source>%1 is no folder that can be written to</source>
        <translation>%1 不是可写入的文件夹</translation>
    </message>
    <message>
        <source>closeup: stopped before there was any result</source>
        <translation>closeup: 尚未得出任何结果即已停止</translation>
    </message>
    <message>
        <source>write a name, &quot;=&quot; and its members, as in &apos;rack7=tor7 + tor8&apos;</source>
        <translation>请写出名称、“=”及其成员，例如 &apos;rack7=tor7 + tor8&apos;</translation>
    </message>
    <message>
        <source>--each group goes with --groups or --group, and they with no other kind</source>
        <translation>--each group 须与 --groups 或 --group 同用，后两者也不能用于其他类别</translation>
    </message>
    <message>
        <source>Only what lies in this, named as for --fail</source>
        <translation>只考虑此范围内的对象，命名方式同 --fail</translation>
    </message>
    <message>
        <source>Risk groups, as a table of group and member</source>
        <translation>风险组，格式为组与成员的表</translation>
    </message>
    <message>
        <source>One risk group</source>
        <translation>一个风险组</translation>
    </message>
    <message>
        <source>Fail each link, switch, server, plane or risk group in turn, and rank them</source>
        <translation>依次让每条链路、每台交换机或服务器、每个平面或风险组故障，并排序</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Equal-cost paths</source>
        <translation>等价路径</translation>
    </message>
    <message>
        <source>Narrowest link</source>
        <translation>最窄链路</translation>
    </message>
    <message>
        <source>Delay in cables</source>
        <translation>线缆时延</translation>
    </message>
    <message>
        <source>This routing spreads a flow over all its equal-cost paths; this is one of them.</source>
        <translation>此路由方式将一条流分散到其全部等价路径上；这是其中之一。</translation>
    </message>
    <message>
        <source>there is no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>An endpoint, by name or index</source>
        <translation>一个端点，以名称或序号指定</translation>
    </message>
    <message>
        <source>Another endpoint</source>
        <translation>另一个端点</translation>
    </message>
    <message>
        <source>Which of the --qps queue pairs to follow (0)</source>
        <translation>要追踪 --qps 个队列对中的哪一个（0）</translation>
    </message>
    <message>
        <source>Follow the path between two endpoints, hop by hop</source>
        <translation>逐跳追踪两个端点之间的路径</translation>
    </message>
    <message>
        <source>there is no display, so the window cannot open; the commands of closeup --help need none</source>
        <translation>没有显示环境，无法打开窗口；closeup --help 中列出的命令不需要显示环境</translation>
    </message>
    <message>
        <source>Closeup explores the networks of GPU clusters. With no command it opens the window.</source>
        <translation>Closeup 用于分析 GPU 集群的网络。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Risk of PFC deadlock: the routes make a cycle of buffer dependencies through %1.</source>
        <translation>存在 PFC 死锁风险：路由形成了经过 %1 的缓存依赖环。</translation>
    </message>
    <message>
        <source>ECMP, %1 QP</source>
        <translation>ECMP，%1 个 QP</translation>
    </message>
    <message>
        <source>ECMP, %1 QPs</source>
        <translation>ECMP，%1 个 QP</translation>
    </message>
    <message>
        <source>The buffer is too small for the PFC headroom of %1. The simulation loses nothing there; a real switch would drop packets.</source>
        <translation>缓存不足以容纳 %1的 PFC headroom。仿真在此不丢包，而真实交换机会丢包。</translation>
    </message>
    <message>
        <source>%1 switch</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>Failed links and watchdogs dropped %1.</source>
        <translation>故障链路和看门狗共丢弃 %1。</translation>
    </message>
    <message>
        <source>After a flap of %1 the connection hangs: a timeout of 0 never retransmits.</source>
        <translation>闪断 %1 后连接将挂起：超时为 0 时永不重传。</translation>
    </message>
    <message>
        <source>A flap of %1 kills the connection: it gives up after %2, and NCCL reports an error.</source>
        <translation>闪断 %1 会使连接断开：连接在 %2 后放弃，NCCL 随即报错。</translation>
    </message>
    <message>
        <source>The connection survives a flap of %1, and stalls for %2.</source>
        <translation>连接可承受 %1 的闪断，并停顿 %2。</translation>
    </message>
    <message>
        <source>Buffer per switch</source>
        <translation>每台交换机的缓存</translation>
    </message>
    <message>
        <source>Pause threshold α</source>
        <translation>暂停门限 α</translation>
    </message>
    <message>
        <source>α is per 200G of port speed</source>
        <translation>α 按每 200G 端口速率计</translation>
    </message>
    <message>
        <source>Link delay (0: as cabled)</source>
        <translation>链路时延（0：按布线）</translation>
    </message>
    <message>
        <source>Packet on the wire</source>
        <translation>线上报文长度</translation>
    </message>
    <message>
        <source>Kmin per 200G</source>
        <translation>每 200G 的 Kmin</translation>
    </message>
    <message>
        <source>Kmax per 200G</source>
        <translation>每 200G 的 Kmax</translation>
    </message>
    <message>
        <source>Pmax</source>
        <translation>Pmax</translation>
    </message>
    <message>
        <source>Gain g</source>
        <translation>增益 g</translation>
    </message>
    <message>
        <source>Alpha interval</source>
        <translation>Alpha 更新间隔</translation>
    </message>
    <message>
        <source>Decrease interval</source>
        <translation>降速间隔</translation>
    </message>
    <message>
        <source>Increase interval</source>
        <translation>增速间隔</translation>
    </message>
    <message>
        <source>Fast recovery steps</source>
        <translation>快速恢复步数</translation>
    </message>
    <message>
        <source>Additive increase per 200G</source>
        <translation>每 200G 的加性增量</translation>
    </message>
    <message>
        <source>Hyper increase per 200G</source>
        <translation>每 200G 的超快增量</translation>
    </message>
    <message>
        <source>Least rate</source>
        <translation>最低速率</translation>
    </message>
    <message>
        <source>Lower the target on every cut</source>
        <translation>每次降速都下调目标速率</translation>
    </message>
    <message>
        <source>packets</source>
        <translation>个报文</translation>
    </message>
    <message>
        <source>Base target delay</source>
        <translation>基础目标时延</translation>
    </message>
    <message>
        <source>Target delay per switch</source>
        <translation>每台交换机的目标时延</translation>
    </message>
    <message>
        <source>Flow scaling range</source>
        <translation>流缩放范围</translation>
    </message>
    <message>
        <source>Flow scaling from</source>
        <translation>流缩放下限</translation>
    </message>
    <message>
        <source>Flow scaling to</source>
        <translation>流缩放上限</translation>
    </message>
    <message>
        <source>Increase per round trip</source>
        <translation>每个 RTT 的增量</translation>
    </message>
    <message>
        <source>Decrease gain β</source>
        <translation>降速增益 β</translation>
    </message>
    <message>
        <source>Largest decrease</source>
        <translation>最大降幅</translation>
    </message>
    <message>
        <source>Decrease per marked window</source>
        <translation>每个被标记窗口的降幅</translation>
    </message>
    <message>
        <source>Growth per round trip with no queue</source>
        <translation>无排队时每个 RTT 的增幅</translation>
    </message>
    <message>
        <source>Watchdog on</source>
        <translation>开启看门狗</translation>
    </message>
    <message>
        <source>Detection time</source>
        <translation>检测时间</translation>
    </message>
    <message>
        <source>Restoration time</source>
        <translation>恢复时间</translation>
    </message>
    <message>
        <source>Switches and links</source>
        <translation>交换机与链路</translation>
    </message>
    <message>
        <source>ECN marking</source>
        <translation>ECN 标记</translation>
    </message>
    <message>
        <source>DCQCN</source>
        <translation>DCQCN</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Swift</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>混合算法</translation>
    </message>
    <message>
        <source>PFC watchdog</source>
        <translation>PFC 看门狗</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>No pauses in %1 under %2 (simulated).</source>
        <translation>%1 内没有暂停（%2，仿真）。</translation>
    </message>
    <message>
        <source>%1 link was</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>%1 links were</source>
        <translation>%1 条链路</translation>
    </message>
    <message>
        <source>%1 paused under %2, none in the second half of %3 (simulated).</source>
        <translation>%1被暂停过，但在 %3 的后半段均未暂停（%2，仿真）。</translation>
    </message>
    <message>
        <source>%1 paused in %2 under %3 (simulated).</source>
        <translation>%2 内有 %1被暂停（%3，仿真）。</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>congestion.ecn.kmax_bytes must not be below kmin_bytes</source>
        <translation>congestion.ecn.kmax_bytes 不得小于 kmin_bytes</translation>
    </message>
    <message>
        <source>congestion.swift.flow_scaling_max_packets must be above flow_scaling_min_packets</source>
        <translation>congestion.swift.flow_scaling_max_packets 必须大于 flow_scaling_min_packets</translation>
    </message>
    <message>
        <source>congestion.events may have at most %1 different times</source>
        <translation>congestion.events 最多只能有 %1 个不同的时刻</translation>
    </message>
    <message>
        <source>PFC alone</source>
        <translation>仅 PFC</translation>
    </message>
    <message>
        <source>Hybrid (Closeup&apos;s reading)</source>
        <translation>混合算法（Closeup 的解读）</translation>
    </message>
    <message>
        <source>The 113.66 MB buffer of a Tomahawk 4; all else is assumed to be as in ns3-hpcc</source>
        <translation>Tomahawk 4 的 113.66 MB 缓存；其余假定与 ns3-hpcc 相同</translation>
    </message>
    <message>
        <source>The HPCC ns-3 simulator&apos;s presets scaled to 200G, with a 64 MiB buffer</source>
        <translation>HPCC ns-3 仿真器的预设值，换算到 200G，缓存为 64 MiB</translation>
    </message>
    <message>
        <source>unknown profile &quot;%1&quot;; choose from %2</source>
        <translation>未知的参数模板“%1”；可选：%2</translation>
    </message>
    <message>
        <source>The all-to-all is simulated as a seeded sample of %1 for each sender.</source>
        <translation>仿真 All-to-all 时，按种子为每个发送方抽样 %1。</translation>
    </message>
    <message>
        <source>%1 peer</source>
        <translation>%1 个对端</translation>
    </message>
    <message>
        <source>%1 peers</source>
        <translation>%1 个对端</translation>
    </message>
    <message>
        <source>A seeded sample of %1 of the %2 flows is simulated, each sending for several.</source>
        <translation>按种子从 %2 条流中抽取 %1 条进行仿真，每条代表若干条流发送。</translation>
    </message>
    <message>
        <source>Flows that wait for others start when they would at fair-share rates.</source>
        <translation>等待其他流的流，其开始时刻按公平份额速率推算。</translation>
    </message>
    <message>
        <source>Switch, %1</source>
        <translation>交换机，%1</translation>
    </message>
    <message>
        <source>Transceiver, %1</source>
        <translation>光模块，%1</translation>
    </message>
    <message>
        <source>Fibre between switches</source>
        <translation>交换机间光纤</translation>
    </message>
    <message>
        <source>Breakout cable, %1</source>
        <translation>分支线缆，%1</translation>
    </message>
    <message>
        <source>Host cable, %1</source>
        <translation>主机线缆，%1</translation>
    </message>
    <message>
        <source>NIC, %1</source>
        <translation>网卡，%1</translation>
    </message>
    <message>
        <source>Power and cost are estimates from an editable parts table, whose default prices are placeholders. They cover switches, optics and NICs, not servers or cooling.</source>
        <translation>功耗与成本根据可编辑的部件表估算，表中的默认价格仅为占位值。统计范围为交换机、光模块和网卡，不含服务器和制冷。</translation>
    </message>
    <message>
        <source>%1 to %2 at %3: %4 cables, and %5 in the design. The two share too few names to say which.</source>
        <translation>%1 至 %2（%3）：实有 %4 根线缆，设计为 %5 根。两者相同的名称太少，无法指出是哪几根。</translation>
    </message>
    <message>
        <source>%1 is not in the design.</source>
        <translation>%1 不在设计中。</translation>
    </message>
    <message>
        <source>%1 is %2 in the design.</source>
        <translation>%1 在设计中为 %2。</translation>
    </message>
    <message>
        <source>%1 runs at %2, and at %3 in the design.</source>
        <translation>%1 的速率为 %2，设计为 %3。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>So is %1.</source>
        <translation>%1 也是如此。</translation>
    </message>
    <message>
        <source>%1 has %2 where %3 is normal (this tier has %4 to %5).</source>
        <translation>%1 有 %2，正常应为 %3（本层为 %4 至 %5）。</translation>
    </message>
    <message>
        <source>%1 uplink</source>
        <translation>%1 条上行链路</translation>
    </message>
    <message>
        <source>%1 uplinks</source>
        <translation>%1 条上行链路</translation>
    </message>
    <message>
        <source>It lacks cables to %1.</source>
        <translation>它缺少通往 %1 的线缆。</translation>
    </message>
    <message>
        <source>%1 runs at %2, and most links like it at %3.</source>
        <translation>%1 的速率为 %2，而同类链路多为 %3。</translation>
    </message>
    <message>
        <source>NICs on the wrong rail</source>
        <translation>接错轨道的网卡</translation>
    </message>
    <message>
        <source>Missing NICs</source>
        <translation>缺失的网卡</translation>
    </message>
    <message>
        <source>Uneven uplinks</source>
        <translation>上行链路不均</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>低速链路</translation>
    </message>
    <message>
        <source>Missing cables</source>
        <translation>缺失的线缆</translation>
    </message>
    <message>
        <source>Extra cables</source>
        <translation>多余的线缆</translation>
    </message>
    <message>
        <source>Cables on other ports</source>
        <translation>接在其他端口的线缆</translation>
    </message>
    <message>
        <source>Factory names, so their servers are unknown</source>
        <translation>使用出厂名称，无法得知所属服务器</translation>
    </message>
    <message>
        <source>Named unlike the rest</source>
        <translation>命名与其他主机不同</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1：%2 台（%3）。</translation>
    </message>
    <message>
        <source>%1 belongs on rail %2 but is cabled to %3 of rail %4</source>
        <translation>%1 应接在轨道 %2，却接到了轨道 %4 的 %3</translation>
    </message>
    <message>
        <source>%1 is cabled to %2 of another group, %3</source>
        <translation>%1 接到了另一个组 %3 的 %2</translation>
    </message>
    <message>
        <source>%1 has two rails swapped: %2.</source>
        <translation>%1 有两条轨道接反：%2。</translation>
    </message>
    <message>
        <source>%1 is miscabled: %2.</source>
        <translation>%1 接线错误：%2。</translation>
    </message>
    <message>
        <source>its %1 goes to %2, where other hosts have their %3</source>
        <translation>其 %1 接到 %2，而其他主机接在那里的是 %3</translation>
    </message>
    <message>
        <source>The %1 servers of %2 have at most %3 of the usual %4 cables%5.</source>
        <translation>%2 的 %1 台服务器最多只有 %3 根线缆，通常应为 %4 根%5。</translation>
    </message>
    <message>
        <source>%1 has %2 of the usual %3 cables.</source>
        <translation>%1 只有 %2 根线缆，通常应为 %3 根。</translation>
    </message>
    <message>
        <source>: the group has no ToR for rail %1</source>
        <translation>：该组没有轨道 %1 的 ToR</translation>
    </message>
    <message>
        <source>every count in a design must be at least 1</source>
        <translation>设计中的每个数量都必须至少为 1</translation>
    </message>
    <message>
        <source>a NIC&apos;s speed must be above 0 and no higher than a switch port&apos;s</source>
        <translation>网卡速率必须大于 0，且不高于交换机端口速率</translation>
    </message>
    <message>
        <source>%1 legs of %2 need more than a port&apos;s %3</source>
        <translation>%1 个 %2 的分支超出了端口的 %3</translation>
    </message>
    <message>
        <source>the design has more than the limit of %1 endpoints</source>
        <translation>设计的端点数超过了上限 %1</translation>
    </message>
    <message>
        <source>%1 planes cannot share a group&apos;s %2 ToRs and a block&apos;s %3 spines evenly</source>
        <translation>%1 个平面无法均分一个组的 %2 台 ToR 和一个 Block 的 %3 台 Spine</translation>
    </message>
    <message>
        <source>a core needs %1 ports for %2 blocks, and has %3</source>
        <translation>Core 连接 %2 个 Block 需要 %1 个端口，而它只有 %3 个</translation>
    </message>
    <message>
        <source>a %1 needs %2 ports down and %3 up, and has %4</source>
        <translation>%1 需要 %2 个下行端口和 %3 个上行端口，而它只有 %4 个</translation>
    </message>
    <message>
        <source>ToR</source>
        <translation>ToR</translation>
    </message>
    <message>
        <source>spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>the design has more than the limit of %1 switches or %2 links</source>
        <translation>设计超过了 %1 台交换机或 %2 条链路的上限</translation>
    </message>
    <message>
        <source>%1 GPUs cannot share %2 NICs evenly</source>
        <translation>%1 个 GPU 无法均分 %2 张网卡</translation>
    </message>
    <message>
        <source>a NIC of %1 does not fit a switch port of %2</source>
        <translation>%1 的网卡无法接入 %2 的交换机端口</translation>
    </message>
    <message>
        <source>a server reaches %1, which cannot be dealt out evenly to %2 planes. Use rails or dual ToR, or fewer planes</source>
        <translation>一台服务器连接 %1，无法均分到 %2 个平面。请使用多轨或双 ToR，或减少平面数</translation>
    </message>
    <message>
        <source>%1 ToR</source>
        <translation>%1 台 ToR</translation>
    </message>
    <message>
        <source>%1 ToRs</source>
        <translation>%1 台 ToR</translation>
    </message>
    <message>
        <source>a spine needs %1 ports, one for each ToR, and has %2. Two tiers of this switch hold %3 GPUs: add a tier, planes or oversubscription, or use more, slower ports</source>
        <translation>Spine 需要 %1 个端口（每台 ToR 一个），而它只有 %2 个。用这种交换机组两层网络可容纳 %3 个 GPU：请增加层数、平面数或收敛比，或改用更多的低速端口</translation>
    </message>
    <message>
        <source>a core needs %1 ports, one for each block, and has %2. Three tiers of this switch hold %3 GPUs: add planes or oversubscription, or use more, slower ports</source>
        <translation>Core 需要 %1 个端口（每个 Block 一个），而它只有 %2 个。用这种交换机组三层网络可容纳 %3 个 GPU：请增加平面数或收敛比，或改用更多的低速端口</translation>
    </message>
    <message>
        <source>the ports of a %1 run at %2 to %3; other speeds need a custom chip</source>
        <translation>%1 的端口速率为 %2 至 %3；其他速率需要自定义芯片</translation>
    </message>
    <message>
        <source>%1 spines</source>
        <translation>%1 台 Spine</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 台 Core</translation>
    </message>
    <message>
        <source>%1: %2 ports down, %3 up, %4 free</source>
        <translation>%1：下行 %2 个端口，上行 %3 个，空闲 %4 个</translation>
    </message>
    <message>
        <source>Rounded up to %1 GPUs, for equal groups and blocks</source>
        <translation>为使各组和各 Block 大小一致，已向上取整到 %1 个 GPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>%1 host</source>
        <translation>%1 台主机</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 台主机</translation>
    </message>
    <message>
        <source>the fabric has %1 %2, and the limit is %3</source>
        <translation>网络的%2数为 %1，上限为 %3</translation>
    </message>
    <message>
        <source>the fabric has no nodes</source>
        <translation>网络中没有节点</translation>
    </message>
    <message>
        <source>a node has no name</source>
        <translation>有节点没有名称</translation>
    </message>
    <message>
        <source>two nodes have the id &quot;%1&quot;</source>
        <translation>有两个节点的 ID 都是“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an impossible tier, rail, port count or container</source>
        <translation>“%1”的层级、轨道、端口数或所属单元不合法</translation>
    </message>
    <message>
        <source>a link ends at a node that does not exist</source>
        <translation>有链路连接到不存在的节点</translation>
    </message>
    <message>
        <source>the link %1 joins a node to itself</source>
        <translation>链路 %1 的两端是同一个节点</translation>
    </message>
    <message>
        <source>the speed of %1 must be above 0 and at most %2 Gb/s</source>
        <translation>%1 的速率必须大于 0 且不超过 %2 Gb/s</translation>
    </message>
    <message>
        <source>the delay of %1 must be from 0 to %2 µs</source>
        <translation>%1 的时延必须在 0 至 %2 µs 之间</translation>
    </message>
    <message>
        <source>each container needs a name of its own, and &quot;%1&quot; is not one</source>
        <translation>每个单元都需要唯一的名称，而“%1”不是</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is inside a container that cannot hold it</source>
        <translation>“%1”位于一个不能容纳它的单元中</translation>
    </message>
    <message>
        <source>endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>the NVLink rate must be from 0 to %1 Gb/s</source>
        <translation>NVLink 速率必须在 0 至 %1 Gb/s 之间</translation>
    </message>
    <message>
        <source>only a link can be degraded, and %1 is not one</source>
        <translation>只有链路可以降速，而 %1 不是链路</translation>
    </message>
    <message>
        <source>%1 cannot be degraded to %2 Gb/s: its speed is %3</source>
        <translation>%1 无法降速到 %2 Gb/s：其速率为 %3</translation>
    </message>
    <message>
        <source>These have several cables but look like hosts, so they do not relay: %1.</source>
        <translation>这些设备有多根线缆，但看起来是主机，因此不转发流量：%1。</translation>
    </message>
    <message>
        <source>%1 nodes are named &quot;%2&quot;; give one of their ids: %3</source>
        <translation>有 %1 个节点名为“%2”；请给出其中一个的 ID：%3</translation>
    </message>
    <message>
        <source>no cable joins %1 and %2</source>
        <translation>%1 与 %2 之间没有线缆</translation>
    </message>
    <message>
        <source>%1 has only %2</source>
        <translation>%1 只有 %2</translation>
    </message>
    <message>
        <source>%1 cable</source>
        <translation>%1 根线缆</translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation>%1 根线缆</translation>
    </message>
    <message>
        <source>%1 has no cabled port &quot;%2&quot;</source>
        <translation>%1 没有已接线的端口“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a container, and a link joins two nodes</source>
        <translation>“%1”是一个单元，而链路连接的是两个节点</translation>
    </message>
    <message>
        <source>nothing is named &quot;%1&quot;; the nearest name is &quot;%2&quot;</source>
        <translation>没有名为“%1”的对象；最接近的名称是“%2”</translation>
    </message>
    <message>
        <source>a name is empty</source>
        <translation>名称为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a switch, and traffic runs between endpoints</source>
        <translation>“%1”是交换机，而流量只在端点之间传输</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2; name one endpoint</source>
        <translation>“%1”包含 %2；请指定一个端点</translation>
    </message>
    <message>
        <source>there is no endpoint %1: the fabric has %2, counted from 0</source>
        <translation>没有端点 %1：网络共有 %2，从 0 开始编号</translation>
    </message>
    <message>
        <source>a storm comes from a NIC, and &quot;%1&quot; has none</source>
        <translation>风暴来自网卡，而“%1”没有网卡</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not MS:WHAT:NAME, such as 5:fail:spine07</source>
        <translation>“%1”不是 MS:WHAT:NAME 的形式，例如 5:fail:spine07</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one link; write A--B, or A:port--B:port</source>
        <translation>“%1”不是单条链路；请写成 A--B 或 A:port--B:port</translation>
    </message>
    <message>
        <source>Root port on</source>
        <translation>根端口所在设备</translation>
    </message>
    <message>
        <source>Towards</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>起因</translation>
    </message>
    <message>
        <source>Paused time</source>
        <translation>暂停时长</translation>
    </message>
    <message>
        <source>They lose</source>
        <translation>受害流损失</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>被暂停</translation>
    </message>
    <message>
        <source>By</source>
        <translation>暂停发起方</translation>
    </message>
    <message>
        <source>Hops from root</source>
        <translation>距根源跳数</translation>
    </message>
    <message>
        <source>Of the time</source>
        <translation>时间占比</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>仿真值</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>公平份额</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>%1 flow</source>
        <translation>%1 条流</translation>
    </message>
    <message>
        <source>%1 flows</source>
        <translation>%1 条流</translation>
    </message>
    <message>
        <source>The port %1 is overloaded by %2.</source>
        <translation>%2使端口 %1 过载。</translation>
    </message>
    <message>
        <source>The NIC of %1 has stopped draining, and blocks %2.</source>
        <translation>%1 的网卡已停止收包，阻塞了 %2。</translation>
    </message>
    <message>
        <source>The port %1, used by %2, is in a ring of ports that pause each other.</source>
        <translation>端口 %1 承载 %2，处在一个相互暂停的端口环中。</translation>
    </message>
    <message>
        <source>From about %1 on, pauses reach %2, up to %3 upstream.</source>
        <translation>约从 %1 起，暂停波及 %2，最远向上游扩散 %3。</translation>
    </message>
    <message>
        <source>%1 hop</source>
        <translation>%1 跳</translation>
    </message>
    <message>
        <source>%1 hops</source>
        <translation>%1 跳</translation>
    </message>
    <message>
        <source>It has no victims.</source>
        <translation>没有受害流。</translation>
    </message>
    <message>
        <source>Meanwhile %1 %2 against fair share.</source>
        <translation>与此同时，相对于公平份额，%1 %2。</translation>
    </message>
    <message>
        <source>%1 victim loses</source>
        <translation>%1 条受害流损失了</translation>
    </message>
    <message>
        <source>%1 victims lose</source>
        <translation>%1 条受害流共损失</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>拥塞控制</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐</translation>
    </message>
    <message>
        <source>Slowest flow</source>
        <translation>最慢的流</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>队列峰值</translation>
    </message>
    <message>
        <source>99 % RTT</source>
        <translation>P99 RTT</translation>
    </message>
    <message>
        <source>Last finish</source>
        <translation>最晚完成</translation>
    </message>
    <message>
        <source>All figures are a fluid model&apos;s estimates; paused time is summed over links.</source>
        <translation>所有数字均为流体模型的估算；暂停时长为各链路之和。</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>发送量</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>送达</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Fake nodes</source>
        <translation>虚拟节点</translation>
    </message>
    <message>
        <source>Management nodes</source>
        <translation>管理节点</translation>
    </message>
    <message>
        <source>%1 is a switch in one place and an endpoint in another</source>
        <translation>%1 在一处是交换机，在另一处却是端点</translation>
    </message>
    <message>
        <source>a rail</source>
        <translation>轨道号</translation>
    </message>
    <message>
        <source>a port count</source>
        <translation>端口数</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>列：%1</translation>
    </message>
    <message>
        <source>%1 is in the server %2 here, and in %3 above</source>
        <translation>%1 在此处属于服务器 %2，在上文却属于 %3</translation>
    </message>
    <message>
        <source>a link&apos;s speed must be above 0</source>
        <translation>链路速率必须大于 0</translation>
    </message>
    <message>
        <source>the column %1 is blank in this row. Fill it in, or give a speed for such links</source>
        <translation>此行的 %1 列为空。请填写，或为这类链路指定速率</translation>
    </message>
    <message>
        <source>YAML aliases expand to more than the limit of %1 values</source>
        <translation>YAML 别名展开后超过了 %1 个值的上限</translation>
    </message>
    <message>
        <source>the YAML nests deeper than the limit of %1</source>
        <translation>YAML 的嵌套深度超过了上限 %1</translation>
    </message>
    <message>
        <source>the topology has no &quot;nodes&quot;</source>
        <translation>拓扑中没有“nodes”</translation>
    </message>
    <message>
        <source>Links to the lab&apos;s host or its management network: %1</source>
        <translation>通往实验宿主机或其管理网络的链路：%1</translation>
    </message>
    <message>
        <source>a link ends at %1, which is not among the nodes</source>
        <translation>有链路连接到 %1，而它不在节点列表中</translation>
    </message>
    <message>
        <source>a link needs two &quot;endpoints&quot;</source>
        <translation>一条链路需要两个“endpoints”</translation>
    </message>
    <message>
        <source>the YAML cannot be read: %1</source>
        <translation>无法读取 YAML：%1</translation>
    </message>
    <message>
        <source>%1 matches no device; the nearest name is %2</source>
        <translation>%1 未匹配任何设备；最接近的名称是 %2</translation>
    </message>
    <message>
        <source>a tier is endpoint, tor, spine, core or a number, not %1</source>
        <translation>层级须为 endpoint、tor、spine、core 或数字，而不是 %1</translation>
    </message>
    <message>
        <source>a correction has the form NAMES:KEY=VALUE, as in &quot;agg*:tier=spine&quot;, with one of the keys %1; %2 has not</source>
        <translation>修正的格式为 NAMES:KEY=VALUE，例如“agg*:tier=spine”，键为 %1 之一；%2 不符合</translation>
    </message>
    <message>
        <source>Corrected by %1: %2</source>
        <translation>已按 %1 修正：%2</translation>
    </message>
    <message>
        <source>%1 device</source>
        <translation>%1 台设备</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 台设备</translation>
    </message>
    <message>
        <source>Excluded by %1</source>
        <translation>已按 %1 排除</translation>
    </message>
    <message>
        <source>a quote, bracket or comment is never closed: the file may be cut off</source>
        <translation>引号、括号或注释未闭合：文件可能被截断</translation>
    </message>
    <message>
        <source>the file is cut off: expected %1</source>
        <translation>文件被截断：此处应为%1</translation>
    </message>
    <message>
        <source>expected %1, not %2</source>
        <translation>此处应为%1，而不是 %2</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>subgraphs nest deeper than the limit of %1</source>
        <translation>子图的嵌套深度超过了上限 %1</translation>
    </message>
    <message>
        <source>edges between subgraphs make more than the limit of %1 links</source>
        <translation>子图之间的边产生的链路数超过了上限 %1</translation>
    </message>
    <message>
        <source>a speed must be from 0 to %1 Gb/s</source>
        <translation>速率必须在 0 至 %1 Gb/s 之间</translation>
    </message>
    <message>
        <source>an oversubscription must be from 0.001 to 1,000</source>
        <translation>收敛比必须在 0.001 至 1,000 之间</translation>
    </message>
    <message>
        <source>this looks like traffic, not a fabric: open a fabric, then add it</source>
        <translation>这看起来是流量而不是网络：请先打开网络，再添加它</translation>
    </message>
    <message>
        <source>this is a list of nodes from Slurm, not a fabric: open topology.conf, then add it as a list of what is down</source>
        <translation>这是 Slurm 的节点列表而不是网络：请先打开 topology.conf，再将它作为故障列表添加</translation>
    </message>
    <message>
        <source>no columns are headed &quot;from&quot; and &quot;to&quot;, or alike. Say which of %1 name the two ends of a cable, as in --column from=1 --column to=2</source>
        <translation>没有标题为“from”和“to”（或类似名称）的列。请指明 %1 中哪两列是线缆的两端，例如 --column from=1 --column to=2</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>读取格式：%1</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>the XML is damaged or cut off: %1</source>
        <translation>XML 已损坏或被截断：%1</translation>
    </message>
    <message>
        <source>the file declares XML entities, which GraphML has no use for</source>
        <translation>文件声明了 XML 实体，而 GraphML 用不到它们</translation>
    </message>
    <message>
        <source>elements nest deeper than the limit of %1</source>
        <translation>元素的嵌套深度超过了上限 %1</translation>
    </message>
    <message>
        <source>a hyperedge is no cable: each needs exactly two ends</source>
        <translation>超边不是线缆：每根线缆必须恰有两端</translation>
    </message>
    <message>
        <source>discovery reported an error, so part of the fabric may be missing</source>
        <translation>拓扑发现过程报告了错误，网络可能不完整</translation>
    </message>
    <message>
        <source>%1 is no complete node or port line: the file may be cut off</source>
        <translation>%1 不是完整的节点行或端口行：文件可能被截断</translation>
    </message>
    <message>
        <source>nodes that appear as a peer but have no record, so the dump may be cut off: %1</source>
        <translation>以下节点作为对端出现却没有记录，导出文件可能被截断：%1</translation>
    </message>
    <message>
        <source>%1 is no complete port line: the file may be cut off</source>
        <translation>%1 不是完整的端口行：文件可能被截断</translation>
    </message>
    <message>
        <source>Aggregation nodes inside switches</source>
        <translation>交换机内的聚合节点</translation>
    </message>
    <message>
        <source>expected a GUID and a name in double quotes, not %1</source>
        <translation>此处应为 GUID 和带双引号的名称，而不是 %1</translation>
    </message>
    <message>
        <source>a table of devices needs a column &quot;role&quot; or &quot;server&quot;</source>
        <translation>设备表需要“role”或“server”列</translation>
    </message>
    <message>
        <source>none of these devices is in the fabric</source>
        <translation>这些设备都不在网络中</translation>
    </message>
    <message>
        <source>Devices described by %1: %2</source>
        <translation>%1 中描述的设备：%2</translation>
    </message>
    <message>
        <source>the list of switches</source>
        <translation>交换机列表</translation>
    </message>
    <message>
        <source>NVSwitches, whose links became each server&apos;s NVLink</source>
        <translation>NVSwitch（其链路已计为各服务器的 NVLink）</translation>
    </message>
    <message>
        <source>the number of nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>the number of GPUs per server</source>
        <translation>每台服务器的 GPU 数</translation>
    </message>
    <message>
        <source>the number of NVSwitches</source>
        <translation>NVSwitch 数</translation>
    </message>
    <message>
        <source>the number of switches</source>
        <translation>交换机数</translation>
    </message>
    <message>
        <source>the number of links</source>
        <translation>链路数</translation>
    </message>
    <message>
        <source>the file ends inside %1: it is cut off, or its header is wrong</source>
        <translation>文件在%1处结束：文件被截断，或文件头有误</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>there is no node %1: the header declares %2, counted from 0</source>
        <translation>没有节点 %1：文件头声明了 %2 个，从 0 开始编号</translation>
    </message>
    <message>
        <source>link %1 of %2</source>
        <translation>第 %1 条链路（共 %2 条）</translation>
    </message>
    <message>
        <source>the header declares %1 links; the %2 after them were left out, as the simulator leaves them out</source>
        <translation>文件头声明了 %1 条链路；其后的 %2 条已忽略，与该仿真器的做法一致</translation>
    </message>
    <message>
        <source>the header declares %1 nodes, of which %2 have no link</source>
        <translation>文件头声明了 %1 个节点，其中 %2 个没有链路</translation>
    </message>
    <message>
        <source>the last line is continued, but the file ends</source>
        <translation>最后一行带有续行符，但文件已结束</translation>
    </message>
    <message>
        <source>switches that are named as children but never defined: %1</source>
        <translation>被列为下级却从未定义的交换机：%1</translation>
    </message>
    <message>
        <source>%1 is both a switch and a node</source>
        <translation>%1 既是交换机又是节点</translation>
    </message>
    <message>
        <source>expected KEY=VALUE, not %1</source>
        <translation>此处应为 KEY=VALUE，而不是 %1</translation>
    </message>
    <message>
        <source>not read: %1</source>
        <translation>未读取：%1</translation>
    </message>
    <message>
        <source>a level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>a link&apos;s speed must be at most %1 Gb/s</source>
        <translation>链路速率不得超过 %1 Gb/s</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Cables listed twice, and counted once: %1</source>
        <translation>重复列出、只计一次的线缆：%1</translation>
    </message>
    <message>
        <source>cables whose two ends report different speeds, of which the lower is used: %1</source>
        <translation>两端速率不一致、已取较低值的线缆：%1</translation>
    </message>
    <message>
        <source>ports with more than one cable</source>
        <translation>接有多根线缆的端口</translation>
    </message>
    <message>
        <source>Cables from a device to itself</source>
        <translation>两端为同一设备的线缆</translation>
    </message>
    <message>
        <source>there are no cables to make a fabric of</source>
        <translation>没有可用于构成网络的线缆</translation>
    </message>
    <message>
        <source>every cable joins a device to itself</source>
        <translation>每根线缆的两端都是同一设备</translation>
    </message>
    <message>
        <source>Endpoints with no cable</source>
        <translation>没有线缆的端点</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1、%2 和 %3</translation>
    </message>
    <message>
        <source>Inferred: %1</source>
        <translation>推断结果：%1</translation>
    </message>
    <message>
        <source>no node looks like an endpoint, so nothing can send traffic. A correction such as &quot;gpu*:tier=endpoint&quot; says which are</source>
        <translation>没有看起来像端点的节点，因此无法发送流量。可用“gpu*:tier=endpoint”之类的修正来指明端点</translation>
    </message>
    <message>
        <source>the file has no switches; endpoints do not relay, so only neighbours reach each other</source>
        <translation>文件中没有交换机；端点不转发流量，因此只有直连的端点才能互通</translation>
    </message>
    <message>
        <source>the cables form %1 separate networks</source>
        <translation>这些线缆构成了 %1 个互不相连的网络</translation>
    </message>
    <message>
        <source>a device has no name</source>
        <translation>有设备没有名称</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 endpoints and %2 switches</source>
        <translation>文件超过了 %1 个端点和 %2 台交换机的上限</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 links</source>
        <translation>文件的链路数超过了上限 %1</translation>
    </message>
    <message>
        <source>a speed of %1 Gb/s is over the limit of %2 Gb/s: is the unit right?</source>
        <translation>速率 %1 Gb/s 超过了上限 %2 Gb/s：单位是否正确？</translation>
    </message>
    <message>
        <source>a delay of %1 µs is over the limit of %2 µs: is the unit right?</source>
        <translation>时延 %1 µs 超过了上限 %2 µs：单位是否正确？</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 endpoints</source>
        <translation>文件的端点数超过了上限 %1</translation>
    </message>
    <message>
        <source>the fabric has no cable on %1</source>
        <translation>网络中 %1 上没有线缆</translation>
    </message>
    <message>
        <source>skipped, since the fabric has no cable there: %1</source>
        <translation>已跳过，因为网络中该处没有线缆：%1</translation>
    </message>
    <message>
        <source>nothing in this list is down or slow</source>
        <translation>此列表中没有中断或降速的对象</translation>
    </message>
    <message>
        <source>only a link can be slow: give a port of %1</source>
        <translation>只有链路才能降速：请给出 %1 的某个端口</translation>
    </message>
    <message>
        <source>%1 is not below the speed of %2, so it stays up</source>
        <translation>%1 不低于 %2 的速率，因此该链路保持正常</translation>
    </message>
    <message>
        <source>a slow link needs its speed, such as 200G</source>
        <translation>降速的链路需要给出速率，例如 200G</translation>
    </message>
    <message>
        <source>%1 is no state that Closeup knows, as down, slow and up are</source>
        <translation>%1 不是 Closeup 能识别的状态（如 down、slow、up）</translation>
    </message>
    <message>
        <source>this line is too long to name a port</source>
        <translation>此行太长，不像是端口名称</translation>
    </message>
    <message>
        <source>sinfo&apos;s output needs the columns STATE and NODELIST, separated by spaces</source>
        <translation>sinfo 的输出需要有以空格分隔的 STATE 和 NODELIST 列</translation>
    </message>
    <message>
        <source>down, but not in this fabric: %1</source>
        <translation>已故障，但不在此网络中：%1</translation>
    </message>
    <message>
        <source>%1 down and %2 slow</source>
        <translation>%1 项中断，%2 项降速</translation>
    </message>
    <message>
        <source>there is no key &quot;%1&quot; here; the nearest is &quot;%2&quot;</source>
        <translation>此处没有键“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>%1; the nearest here is &quot;%2&quot;</source>
        <translation>%1；此处最接近的是“%2”</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot;</source>
        <translation>文本“%1”</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>expected %1, and found %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2; the nearest is &quot;%3&quot;</source>
        <translation>“%1”不是 %2 之一；最接近的是“%3”</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>a list is longer than the limit of %1 entries</source>
        <translation>列表长度超过了 %1 项的上限</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1</source>
        <translation>嵌套深度超过了上限 %1</translation>
    </message>
    <message>
        <source>%1 is not the key of a part, as &quot;switch-64x400g&quot; and &quot;optic-400g&quot; are</source>
        <translation>%1 不是部件的键（如“switch-64x400g”和“optic-400g”）</translation>
    </message>
    <message>
        <source>a table of parts needs a column &quot;unit_watts&quot; or &quot;unit_price&quot;</source>
        <translation>部件表需要“unit_watts”或“unit_price”列</translation>
    </message>
    <message>
        <source>a part is limited to %1 W and a price of %2</source>
        <translation>单个部件的功耗上限为 %1 W，价格上限为 %2</translation>
    </message>
    <message>
        <source>there is no preset &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有预设“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻作业</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>耗时构成</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice</source>
        <translation>“%1”被列出了两次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not listed above; the nearest is &quot;%2&quot;</source>
        <translation>上文未列出“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>a link needs two different ends and a speed above 0</source>
        <translation>链路需要两个不同的端，且速率大于 0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place in this list: count from 0, or add to it with %2</source>
        <translation>“%1”不是此列表中的位置：请从 0 开始计数，或用 %2 追加</translation>
    </message>
    <message>
        <source>Left out, since it does not fit the new fabric: %1</source>
        <translation>不适用于新网络，已舍弃：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE, such as routing.hashing=modulo</source>
        <translation>“%1”不是 KEY=VALUE 的形式，例如 routing.hashing=modulo</translation>
    </message>
    <message>
        <source>this scenario is of version %1, and needs a newer Closeup: this one reads version %2</source>
        <translation>此场景的版本为 %1，需要更新的 Closeup：当前程序支持版本 %2</translation>
    </message>
    <message>
        <source>the scenario would take %1, which is past the limit of %2 for a file</source>
        <translation>场景将占用 %1，超过了单个文件 %2 的上限</translation>
    </message>
    <message>
        <source>the workload of %1 does not fit %2: %3. %4</source>
        <translation>%1 的负载不适用于 %2：%3。%4</translation>
    </message>
    <message>
        <source>there is no preset, example or file named &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有名为“%1”的预设、示例或文件；最接近的是“%2”</translation>
    </message>
    <message>
        <source>options for importing apply only to a fabric file, and this is not one</source>
        <translation>导入选项只适用于网络文件，而这不是网络文件</translation>
    </message>
    <message>
        <source>a flow is [src, dst], optionally followed by gbps, bytes, start_us and pxn</source>
        <translation>一条流写作 [src, dst]，其后可跟 gbps、bytes、start_us 和 pxn</translation>
    </message>
    <message>
        <source>a flow goes from %1 to itself</source>
        <translation>有一条流从 %1 发往其自身</translation>
    </message>
    <message>
        <source>a part of the traffic has either &quot;pattern&quot; or &quot;flows&quot;</source>
        <translation>流量的每个部分须有“pattern”或“flows”二者之一</translation>
    </message>
    <message>
        <source>its samples are not those of its shard</source>
        <translation>其中的样本不属于该分片</translation>
    </message>
    <message>
        <source>it comes from another scenario than %1</source>
        <translation>它与 %1 来自不同的场景</translation>
    </message>
    <message>
        <source>it lists no risk group</source>
        <translation>其中没有列出任何风险组</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>其所在的文件夹不存在</translation>
    </message>
    <message>
        <source>this is a file, and a folder is needed</source>
        <translation>这是一个文件，而此处需要文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>a rate such as 400, 400G or 25 GB/s</source>
        <translation>速率（例如 400、400G 或 25 GB/s）</translation>
    </message>
    <message>
        <source>a size such as 4096, 100 MB or 1.5 MiB</source>
        <translation>大小（例如 4096、100 MB 或 1.5 MiB）</translation>
    </message>
    <message>
        <source>a time such as 5, 500 ns or 2 ms</source>
        <translation>时间（例如 5、500 ns 或 2 ms）</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是有效的%2</translation>
    </message>
    <message>
        <source>%1 is ambiguous: its separator could mark decimals or thousands. Write thousands without it, or add a 0 after the decimals</source>
        <translation>%1 有歧义：其中的分隔符既可能是小数点，也可能是千位分隔符。请去掉千位分隔符，或在小数末尾补一个 0</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 是负数</translation>
    </message>
    <message>
        <source>%1 is not a ratio such as 3 or 3:1</source>
        <translation>%1 不是 3 或 3:1 这样的比值</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <translation>%1必须是整数，而不是 %2</translation>
    </message>
    <message>
        <source>%1 is %2, and the limit is %3</source>
        <translation>%1为 %2，上限为 %3</translation>
    </message>
    <message>
        <source>a quote is never closed: the file may be cut off</source>
        <translation>引号未闭合：文件可能被截断</translation>
    </message>
    <message>
        <source>a row has more than the limit of %1 cells</source>
        <translation>某行的单元格数超过了上限 %1</translation>
    </message>
    <message>
        <source>no row near the top has the headings %1; the first row has %2</source>
        <translation>开头几行都没有标题 %1；第一行为 %2</translation>
    </message>
    <message>
        <source>%1 is not a column; the columns are %2</source>
        <translation>没有 %1 这一列；现有的列为 %2</translation>
    </message>
    <message>
        <source>%1 could be a name or a comment. Put a name in double quotes, or a space after the # of a comment</source>
        <translation>%1 既可能是名称，也可能是注释。名称请加双引号，注释请在 # 后加空格</translation>
    </message>
    <message>
        <source>the row has %1 cells and the header %2. A name or number that holds the separator needs double quotes around it</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个。含分隔符的名称或数字须加双引号</translation>
    </message>
    <message>
        <source>the last row has %1 of %2 cells: the file looks cut off</source>
        <translation>最后一行只有 %1 个单元格（应为 %2 个）：文件似乎被截断</translation>
    </message>
    <message>
        <source>the column %1 is blank in this row</source>
        <translation>此行的 %1 列为空</translation>
    </message>
    <message>
        <source>in the column %1, %2</source>
        <translation>在 %1 列中，%2</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>这是压缩文件，请先解压</translation>
    </message>
    <message>
        <source>this is a binary file, not text</source>
        <translation>这是二进制文件，不是文本</translation>
    </message>
    <message>
        <source>there is a zero byte here: the file is binary or damaged</source>
        <translation>此处有零字节：文件是二进制文件或已损坏</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>文件大小超过了上限 %1</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>%1 is not a word that htsim knows here</source>
        <translation>%1 不是 htsim 在此处能识别的关键字</translation>
    </message>
    <message>
        <source>%1 has no value: the file may be cut off</source>
        <translation>%1 没有值：文件可能被截断</translation>
    </message>
    <message>
        <source>the number of flows</source>
        <translation>流数</translation>
    </message>
    <message>
        <source>expected a connection such as &quot;0-&gt;1 start 0 size 1000&quot;, not %1</source>
        <translation>此处应为“0-&gt;1 start 0 size 1000”这样的连接，而不是 %1</translation>
    </message>
    <message>
        <source>a connection needs a size, and a start or a trigger: the file may be cut off</source>
        <translation>连接需要 size，以及 start 或 trigger：文件可能被截断</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 listed flows</source>
        <translation>列出的流数超过了上限 %1</translation>
    </message>
    <message>
        <source>a trigger must be oneshot, multishot or barrier</source>
        <translation>触发器必须是 oneshot、multishot 或 barrier</translation>
    </message>
    <message>
        <source>a failure&apos;s switch_type must be TOR, AGG or CORE</source>
        <translation>故障的 switch_type 必须是 TOR、AGG 或 CORE</translation>
    </message>
    <message>
        <source>the fabric has no such switch or link to fail</source>
        <translation>网络中没有这样的交换机或链路可设为故障</translation>
    </message>
    <message>
        <source>the header declares %1 connections, and the file holds %2</source>
        <translation>文件头声明了 %1 个连接，而文件中有 %2 个</translation>
    </message>
    <message>
        <source>the file is cut off: %1</source>
        <translation>文件被截断：%1</translation>
    </message>
    <message>
        <source>%1 is no unit of time, as us and ps are</source>
        <translation>%1 不是时间单位（如 us、ps）</translation>
    </message>
    <message>
        <source>a flow from a node to itself cannot use a trigger</source>
        <translation>从节点发往其自身的流不能使用触发器</translation>
    </message>
    <message>
        <source>%1 trigger is used but not defined, and was taken as oneshot</source>
        <translation>有 %1 个触发器被使用但未定义，已按 oneshot 处理</translation>
    </message>
    <message>
        <source>%1 triggers are used but not defined, and were taken as oneshot</source>
        <translation>有 %1 个触发器被使用但未定义，已按 oneshot 处理</translation>
    </message>
    <message>
        <source>%1 flow waits for a trigger that never fires</source>
        <translation>有 %1 条流在等待永不触发的触发器</translation>
    </message>
    <message>
        <source>%1 flows wait for a trigger that never fires</source>
        <translation>有 %1 条流在等待永不触发的触发器</translation>
    </message>
    <message>
        <source>a matrix must be square, and this has %1 rows of %2 numbers. A list of flows needs a header such as src,dst,gbps</source>
        <translation>矩阵必须是方阵，而此矩阵有 %1 行、每行 %2 个数。流列表则需要 src,dst,gbps 这样的表头</translation>
    </message>
    <message>
        <source>%1 is no unit of rate or size, as Gb/s and MB are</source>
        <translation>%1 不是速率或大小的单位（如 Gb/s、MB）</translation>
    </message>
    <message>
        <source>a second row for %1</source>
        <translation>%1 对应的行重复出现</translation>
    </message>
    <message>
        <source>the row has %1 of the matrix&apos;s %2 numbers</source>
        <translation>此行有 %1 个数，而矩阵每行应有 %2 个</translation>
    </message>
    <message>
        <source>some cells of the matrix have a unit and others have none</source>
        <translation>矩阵中有的单元格带单位，有的不带</translation>
    </message>
    <message>
        <source>the matrix has %1 rows, and the fabric only %2 endpoints</source>
        <translation>矩阵有 %1 行，而网络只有 %2 个端点</translation>
    </message>
    <message>
        <source>a second column for %1</source>
        <translation>%1 对应的列重复出现</translation>
    </message>
    <message>
        <source>the file ends after %1 of the %2 flows that it declares</source>
        <translation>文件声明了 %2 条流，却在 %1 条之后结束</translation>
    </message>
    <message>
        <source>expected &quot;src dst priority port bytes start&quot;, not %1</source>
        <translation>此处应为“src dst priority port bytes start”，而不是 %1</translation>
    </message>
    <message>
        <source>the header declares %1 flows; the %2 after them were left out, as the simulator leaves them out</source>
        <translation>文件头声明了 %1 条流；其后的 %2 条已忽略，与该仿真器的做法一致</translation>
    </message>
    <message>
        <source>a rate of %1 Gb/s is over the limit of %2 Gb/s: is the unit right?</source>
        <translation>速率 %1 Gb/s 超过了上限 %2 Gb/s：单位是否正确？</translation>
    </message>
    <message>
        <source>a size of %1 bytes is over the limit of %2: is the unit right?</source>
        <translation>大小 %1 字节超过了上限 %2：单位是否正确？</translation>
    </message>
    <message>
        <source>a start at %1 µs is over the limit of %2: count from the first flow</source>
        <translation>开始时间 %1 µs 超过了上限 %2：请从第一条流开始计时</translation>
    </message>
    <message>
        <source>%1 flow from an endpoint to itself was left out</source>
        <translation>已忽略 %1 条从端点发往其自身的流</translation>
    </message>
    <message>
        <source>%1 flows from an endpoint to itself were left out</source>
        <translation>已忽略 %1 条从端点发往其自身的流</translation>
    </message>
    <message>
        <source>%1 flow with a rate or size of 0 was left out</source>
        <translation>已忽略 %1 条速率或大小为 0 的流</translation>
    </message>
    <message>
        <source>%1 flows with a rate or size of 0 were left out</source>
        <translation>已忽略 %1 条速率或大小为 0 的流</translation>
    </message>
    <message>
        <source>every flow is empty or goes from an endpoint to itself</source>
        <translation>所有流都为空，或都是从端点发往其自身</translation>
    </message>
    <message>
        <source>there are no flows in this %1</source>
        <translation>此文件（%1）中没有流</translation>
    </message>
    <message>
        <source>htsim connection matrix</source>
        <translation>htsim 连接矩阵</translation>
    </message>
    <message>
        <source>ns-3 flow file</source>
        <translation>ns-3 流文件</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>flow list</source>
        <translation>流列表</translation>
    </message>
    <message>
        <source>this fabric&apos;s paths are too long and too many: their table would pass 1 GB</source>
        <translation>此网络的路径太长、太多：路径表将超过 1 GB</translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation>ECMP</translation>
    </message>
    <message>
        <source>Even spraying</source>
        <translation>均匀喷洒</translation>
    </message>
    <message>
        <source>this traffic is sprayed in too many different ways: the limit is %1 link shares</source>
        <translation>此流量的喷洒方式过多：上限为 %1 个链路份额</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 已故障。</translation>
    </message>
    <message>
        <source>%1 has no live link.</source>
        <translation>%1 没有可用的链路。</translation>
    </message>
    <message>
        <source>No live path joins %1 to %2.</source>
        <translation>%1 与 %2 之间没有可用路径。</translation>
    </message>
    <message>
        <source>a path can be traced only between two endpoints</source>
        <translation>只能追踪两个端点之间的路径</translation>
    </message>
    <message>
        <source>%1 is both ends of the path</source>
        <translation>路径的两端都是 %1</translation>
    </message>
    <message>
        <source>Link load: %1 × %2</source>
        <translation>链路负载：%1 × %2</translation>
    </message>
    <message>
        <source>Traffic: %1 × %1</source>
        <translation>流量：%1 × %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 has no path: %2.</source>
        <translation>%1没有路径：%2。</translation>
    </message>
    <message>
        <source>%1 have no path, such as %2.</source>
        <translation>%1没有路径，例如 %2。</translation>
    </message>
    <message>
        <source>%1 is slower: %2 falls from %3 to %4.</source>
        <translation>%1变慢：%2 从 %3 降至 %4。</translation>
    </message>
    <message>
        <source>%1 are over 1 % slower. The worst, %2, falls from %3 to %4.</source>
        <translation>%1变慢超过 1 %。最严重的是 %2，从 %3 降至 %4。</translation>
    </message>
    <message>
        <source>Bisection goes from %1 to %2 (%3).</source>
        <translation>对分带宽从 %1 变为 %2（%3）。</translation>
    </message>
    <message>
        <source>Delivered traffic goes from %1 to %2 (%3).</source>
        <translation>送达流量从 %1 变为 %2（%3）。</translation>
    </message>
    <message>
        <source>%1 link is newly saturated.</source>
        <translation>新增 %1 条饱和链路。</translation>
    </message>
    <message>
        <source>%1 links are newly saturated.</source>
        <translation>新增 %1 条饱和链路。</translation>
    </message>
    <message>
        <source>The last flow finishes after %2 instead of %1 (%3).</source>
        <translation>最后一条流的完成时间从 %1 变为 %2（%3）。</translation>
    </message>
    <message>
        <source>Paused links go from %1 to %2 (%3).</source>
        <translation>被暂停的链路数从 %1 变为 %2（%3）。</translation>
    </message>
    <message>
        <source>%1 has no live NIC: %2.</source>
        <translation>%1 没有可用的网卡：%2。</translation>
    </message>
    <message>
        <source>%1 have no live NIC: %2.</source>
        <translation>%1 没有可用的网卡：%2。</translation>
    </message>
    <message>
        <source>%1 is cut off from the rest of the fabric: %2.</source>
        <translation>%1 与网络的其余部分失联：%2。</translation>
    </message>
    <message>
        <source>%1 are cut off from the rest of the fabric: %2.</source>
        <translation>%1 与网络的其余部分失联：%2。</translation>
    </message>
    <message>
        <source>Nothing has failed.</source>
        <translation>没有任何故障。</translation>
    </message>
    <message>
        <source>Nobody is cut off.</source>
        <translation>没有端点失联。</translation>
    </message>
    <message>
        <source>There is no traffic.</source>
        <translation>没有流量。</translation>
    </message>
    <message>
        <source>Flows start and finish: loads and rates are those at %1.</source>
        <translation>各条流有起有止：负载和速率取 %1 时刻的值。</translation>
    </message>
    <message>
        <source>Pauses and queues are a fluid model&apos;s estimate, not a measurement.</source>
        <translation>暂停和队列是流体模型的估算，并非实测。</translation>
    </message>
    <message>
        <source>Cause: %1 runs at %2.</source>
        <translation>原因：%1 的速率降至 %2。</translation>
    </message>
    <message>
        <source>Cause: %1 is down.</source>
        <translation>原因：%1 已故障。</translation>
    </message>
    <message>
        <source>Cause: %1 is overloaded.</source>
        <translation>原因：%1 过载。</translation>
    </message>
    <message>
        <source>To restart %1, replace %2.</source>
        <translation>要重启 %1，需替换 %2。</translation>
    </message>
    <message>
        <source>No spare server can take over.</source>
        <translation>没有可接替的备机。</translation>
    </message>
    <message>
        <source>There are spares for only %1 of the %2: %3.</source>
        <translation>%2 台中只有 %1 台有备机：%3。</translation>
    </message>
    <message>
        <source>The nearest spare is %1.</source>
        <translation>最近的备机是 %1。</translation>
    </message>
    <message>
        <source>The nearest spares are %1.</source>
        <translation>最近的备机是 %1。</translation>
    </message>
    <message>
        <source>no job is hit</source>
        <translation>没有作业受影响</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1 已停止</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>%1 is stopped (its step took %2): %3 GPU-hours lost a day.</source>
        <translation>%1 已停止（原单步耗时 %2）：每天损失 %3 卡时。</translation>
    </message>
    <message>
        <source>%1 cannot run: some of its ranks have no path between them.</source>
        <translation>%1 无法运行：其部分 rank 之间没有路径。</translation>
    </message>
    <message>
        <source>%1 runs on a NIC&apos;s other link, at no cost to its step of %2.</source>
        <translation>%1 改用网卡的另一条链路运行，单步耗时仍为 %2。</translation>
    </message>
    <message>
        <source>%1 slows from %2 to %3 a step (%4): %5 GPU-hours lost a day.</source>
        <translation>%1 的单步耗时从 %2 增至 %3（%4）：每天损失 %5 卡时。</translation>
    </message>
    <message>
        <source>No job is slowed.</source>
        <translation>没有作业变慢。</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>紧凑放置</translation>
    </message>
    <message>
        <source>scattered</source>
        <translation>分散放置</translation>
    </message>
    <message>
        <source>on listed servers</source>
        <translation>位于指定的服务器</translation>
    </message>
    <message>
        <source>%1 × %2, %3.</source>
        <translation>%1 × %2，%3。</translation>
    </message>
    <message>
        <source>%1 of %2; %3</source>
        <translation>%1，数据量 %2；%3</translation>
    </message>
    <message>
        <source>%1B parameters; %2; %3</source>
        <translation>%1B 参数；%2；%3</translation>
    </message>
    <message>
        <source>None of the placements tried makes %1 faster at no greater cost to the other jobs.</source>
        <translation>在不增加其他作业代价的前提下，所尝试的放置方案都不能让 %1 更快。</translation>
    </message>
    <message>
        <source>%1 new server</source>
        <translation>%1 台新服务器</translation>
    </message>
    <message>
        <source>%1 new servers</source>
        <translation>%1 台新服务器</translation>
    </message>
    <message>
        <source>%1 runs again, at %2 a step.</source>
        <translation>%1 恢复运行，单步耗时 %2。</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3 a step (%4).</source>
        <translation>%1 的单步耗时从 %2 变为 %3（%4）。</translation>
    </message>
    <message>
        <source>%1 is still slower (%2) than the %3 it took with nothing failed; once it has moved, changes are measured from its new place.</source>
        <translation>%1 仍比无故障时的 %3 慢（%2）；迁移之后，变化将以新位置为基准。</translation>
    </message>
    <message>
        <source>Jobs slowed</source>
        <translation>变慢的作业</translation>
    </message>
    <message>
        <source>Jobs stopped</source>
        <translation>停止的作业</translation>
    </message>
    <message>
        <source>Worst job&apos;s slowdown</source>
        <translation>最严重的作业减速</translation>
    </message>
    <message>
        <source>GPU-hours lost a day</source>
        <translation>每天损失的卡时</translation>
    </message>
    <message>
        <source>a job is stopped</source>
        <translation>有作业已停止</translation>
    </message>
    <message>
        <source>no jobs</source>
        <translation>没有作业</translation>
    </message>
    <message>
        <source>Step times are a model&apos;s estimate: compute efficiency and overlap are editable assumptions.</source>
        <translation>单步耗时是模型的估算：计算效率和重叠比例均为可编辑的假设。</translation>
    </message>
    <message>
        <source>Jobs are timed as if all were in the same phase at once.</source>
        <translation>计算作业耗时时，假定所有作业同时处于同一阶段。</translation>
    </message>
    <message>
        <source>The jobs&apos; loads are averages over a step; each phase peaks far higher.</source>
        <translation>作业的负载是一步之内的平均值；各阶段的峰值要高得多。</translation>
    </message>
    <message>
        <source>The jobs&apos; loads are those of one phase: %1.</source>
        <translation>作业的负载取自单个阶段：%1。</translation>
    </message>
    <message>
        <source>In the simulation each hop of a collective sends on its own, and does not wait for the others.</source>
        <translation>在仿真中，集合通信的每一跳独立发送，不等待其他各跳。</translation>
    </message>
    <message>
        <source>all under %1</source>
        <translation>%1 下的全部</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a condition: write a key, one of &gt;= &lt;= &gt; &lt; == !=, and a plain number, in quotes so that the shell leaves it alone, as in &apos;unroutable_flows&lt;=0&apos;</source>
        <translation>“%1”不是有效的条件：请依次写出键、&gt;= &lt;= &gt; &lt; == != 之一和一个纯数字，并加上引号以免被 shell 解释，例如 &apos;unroutable_flows&lt;=0&apos;</translation>
    </message>
    <message>
        <source>the summary has no key &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>摘要中没有键“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be checked, since %2 has no value: %3</source>
        <translation>无法检查“%1”，因为 %2 没有值：%3</translation>
    </message>
    <message>
        <source>being computed</source>
        <translation>计算中</translation>
    </message>
    <message>
        <source>not computed</source>
        <translation>未计算</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>公平份额</translation>
    </message>
    <message>
        <source>Flows with no path</source>
        <translation>无路径的流</translation>
    </message>
    <message>
        <source>Mean flow</source>
        <translation>流的平均速率</translation>
    </message>
    <message>
        <source>Saturated links</source>
        <translation>饱和链路</translation>
    </message>
    <message>
        <source>Last flow finishes</source>
        <translation>最后一条流完成</translation>
    </message>
    <message>
        <source>no flow is given in bytes</source>
        <translation>没有以字节数给出的流</translation>
    </message>
    <message>
        <source>no flow finishes</source>
        <translation>没有流能够完成</translation>
    </message>
    <message>
        <source>fair share, of the flows with a path</source>
        <translation>公平份额，仅计有路径的流</translation>
    </message>
    <message>
        <source>Paused in the second half</source>
        <translation>后半段被暂停的链路</translation>
    </message>
    <message>
        <source>Victims of pauses</source>
        <translation>暂停的受害流</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>simulating, %1</source>
        <translation>仿真中，%1</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>未仿真</translation>
    </message>
    <message>
        <source>lowest found</source>
        <translation>已找到的最低值</translation>
    </message>
    <message>
        <source>%1 with a live NIC</source>
        <translation>网卡可用的%1</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>失联的%1</translation>
    </message>
    <message>
        <source>a flow needs two different endpoints</source>
        <translation>一条流需要两个不同的端点</translation>
    </message>
    <message>
        <source>a flow&apos;s demand and size must be above 0; leave one blank for no limit</source>
        <translation>流的需求和大小必须大于 0；留空表示不限</translation>
    </message>
    <message>
        <source>%1 job</source>
        <translation>%1 个作业</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 个作业</translation>
    </message>
    <message>
        <source>No traffic</source>
        <translation>无流量</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 个部分</translation>
    </message>
    <message>
        <source>other flows of this file wait for these; remove them in the file instead</source>
        <translation>此文件中有其他流在等待这些流；请直接在文件中删除</translation>
    </message>
    <message>
        <source>Hashing is taken to spread so many evenly.</source>
        <translation>流数如此之多，假定哈希能将其均匀分散。</translation>
    </message>
    <message>
        <source>Completion times are approximate: there were so many starts and finishes that some took effect late, by up to %1 of their own flow&apos;s duration.</source>
        <translation>完成时间为近似值：开始和结束事件过多，部分事件延后生效，最多延后该流自身时长的 %1。</translation>
    </message>
    <message>
        <source>%1 flow never starts, since its trigger never fires.</source>
        <translation>有 %1 条流的触发器永不触发，因此永远不会开始。</translation>
    </message>
    <message>
        <source>%1 flows never start, since their triggers never fire.</source>
        <translation>有 %1 条流的触发器永不触发，因此永远不会开始。</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Traffic and bisection</source>
        <translation>流量与对分带宽</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Cables and fibres</source>
        <translation>线缆与光纤</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Cost for each endpoint</source>
        <translation>每端点成本</translation>
    </message>
    <message>
        <source>Power, with nothing failed</source>
        <translation>无故障时的功耗</translation>
    </message>
    <message>
        <source>Estimated cost by kind of part</source>
        <translation>各类部件的估算成本</translation>
    </message>
    <message>
        <source>Fabric and traffic</source>
        <translation>网络与流量</translation>
    </message>
    <message>
        <source>The summary, as the headline figures give it.</source>
        <translation>摘要，与顶部的关键数字一致。</translation>
    </message>
    <message>
        <source>Step times</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>Each job&apos;s computation, pipeline bubble, and the communication that overlap does not hide.</source>
        <translation>每个作业的计算、流水线气泡，以及未被重叠掩盖的通信。</translation>
    </message>
    <message>
        <source>Parts, power and cost</source>
        <translation>部件、功耗与成本</translation>
    </message>
    <message>
        <source>name something to take out</source>
        <translation>请指定要下线的对象</translation>
    </message>
    <message>
        <source>%1 cut off: %2</source>
        <translation>失联的%1：%2</translation>
    </message>
    <message>
        <source>flows without a path: %1</source>
        <translation>无路径的流：%1</translation>
    </message>
    <message>
        <source>jobs stopped: %1</source>
        <translation>停止的作业：%1</translation>
    </message>
    <message>
        <source>bisection falls to %1, below %2</source>
        <translation>对分带宽降至 %1，低于 %2</translation>
    </message>
    <message>
        <source>delivered bandwidth falls to %1, below %2</source>
        <translation>送达带宽降至 %1，低于 %2</translation>
    </message>
    <message>
        <source>%1 does not hold</source>
        <translation>%1 不成立</translation>
    </message>
    <message>
        <source>%1, one more failure</source>
        <translation>%1，再加一个故障</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一次全部下线</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>第 %1 批</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独下线</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出向</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>未通过的原因</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>下线对象</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passes with one more failure</source>
        <translation>再加一个故障仍通过</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Not safe even alone</source>
        <translation>单独下线也不安全</translation>
    </message>
    <message>
        <source>What a further failure would break even without the drain is not held against the drain.</source>
        <translation>追加的故障在不下线时同样会造成的影响，不计入本次下线。</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>0.057 % a month (Qian et al., Alibaba HPN, SIGCOMM 2024)</source>
        <translation>每月 0.057 %（Qian 等，Alibaba HPN，SIGCOMM 2024）</translation>
    </message>
    <message>
        <source>Link between switches</source>
        <translation>交换机间链路</translation>
    </message>
    <message>
        <source>Two optical modules at 0.4 % a year each (Huawei, quoted at second hand)</source>
        <translation>两个光模块，每个每年 0.4 %（华为，转引）</translation>
    </message>
    <message>
        <source>0.051 % a month (Qian et al., Alibaba HPN, SIGCOMM 2024)</source>
        <translation>每月 0.051 %（Qian 等，Alibaba HPN，SIGCOMM 2024）</translation>
    </message>
    <message>
        <source>Spine or core</source>
        <translation>Spine 或 Core</translation>
    </message>
    <message>
        <source>Aggregation switches (Gill et al., SIGCOMM 2011, quoted at second hand)</source>
        <translation>汇聚交换机（Gill 等，SIGCOMM 2011，转引）</translation>
    </message>
    <message>
        <source>227 GPU, HBM and NIC faults in 54 days on up to 2,048 servers (The Llama 3 Herd of Models)</source>
        <translation>最多 2,048 台服务器在 54 天内发生 227 次 GPU、HBM 和网卡故障（The Llama 3 Herd of Models）</translation>
    </message>
    <message>
        <source>Unroutable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>Job slowdown</source>
        <translation>作业减速</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>worst found</source>
        <translation>已找到的最差值</translation>
    </message>
    <message>
        <source>the fabric has no two halves</source>
        <translation>网络无法分成两半</translation>
    </message>
    <message>
        <source>For each %1 of a half</source>
        <translation>半网中平均每%1</translation>
    </message>
    <message>
        <source>Share of non-blocking</source>
        <translation>占无阻塞带宽的比例</translation>
    </message>
    <message>
        <source>Bisection against non-blocking</source>
        <translation>对分带宽与无阻塞带宽对比</translation>
    </message>
    <message>
        <source>Non-blocking</source>
        <translation>无阻塞</translation>
    </message>
    <message>
        <source>no such loss exists</source>
        <translation>不存在这样的故障</translation>
    </message>
    <message>
        <source>Cut off by the worst single failure</source>
        <translation>最严重的单点故障导致失联</translation>
    </message>
    <message>
        <source>Bisection lost to the worst one</source>
        <translation>最严重的单点故障损失的对分带宽</translation>
    </message>
    <message>
        <source>Fewest links to cut off a %1</source>
        <translation>使单个%1失联的最少链路数</translation>
    </message>
    <message>
        <source>Fewest switches to cut off a %1</source>
        <translation>使单个%1失联的最少交换机数</translation>
    </message>
    <message>
        <source>Fewest links to part two ToRs</source>
        <translation>隔断两台 ToR 的最少链路数</translation>
    </message>
    <message>
        <source>Fewest switches to part two ToRs</source>
        <translation>隔断两台 ToR 的最少交换机数</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-all</translation>
    </message>
    <message>
        <source>Permutation</source>
        <translation>随机置换</translation>
    </message>
    <message>
        <source>MoE</source>
        <translation>MoE</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>no flow needs the fabric</source>
        <translation>没有流需要经过网络</translation>
    </message>
    <message>
        <source>Throughput against the NIC-limited ideal</source>
        <translation>吞吐与仅受网卡限制的理想值之比</translation>
    </message>
    <message>
        <source>%1, packed</source>
        <translation>%1，紧凑</translation>
    </message>
    <message>
        <source>%1, scattered</source>
        <translation>%1，分散</translation>
    </message>
    <message>
        <source>Mean of the suite</source>
        <translation>测试集均值</translation>
    </message>
    <message>
        <source>fair share, with this seed</source>
        <translation>公平份额，基于当前种子</translation>
    </message>
    <message>
        <source>Worst of the suite</source>
        <translation>测试集最差值</translation>
    </message>
    <message>
        <source>no traffic crosses it</source>
        <translation>没有流量经过</translation>
    </message>
    <message>
        <source>Throughput against adaptive routing</source>
        <translation>吞吐与自适应路由之比</translation>
    </message>
    <message>
        <source>Highest utilisation over the mean</source>
        <translation>最高利用率与均值之比</translation>
    </message>
    <message>
        <source>Links up from</source>
        <translation>上行链路的起始层</translation>
    </message>
    <message>
        <source>Max ÷ mean, %1 uplinks</source>
        <translation>最大值 ÷ 均值，%1 上行</translation>
    </message>
    <message>
        <source>Jain&apos;s index, %1 uplinks</source>
        <translation>Jain 指数，%1 上行</translation>
    </message>
    <message>
        <source>Power for each %1</source>
        <translation>平均每%1的功耗</translation>
    </message>
    <message>
        <source>all are cut off</source>
        <translation>全部失联</translation>
    </message>
    <message>
        <source>Energy for each delivered bit</source>
        <translation>每送达一比特的能耗</translation>
    </message>
    <message>
        <source>nothing is delivered</source>
        <translation>没有送达任何流量</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Power by kind of part</source>
        <translation>各类部件的功耗</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>not simulated: choose a congestion control</source>
        <translation>未仿真：请选择一种拥塞控制</translation>
    </message>
    <message>
        <source>simulated, %1</source>
        <translation>仿真，%1</translation>
    </message>
    <message>
        <source>there is nothing to divide by</source>
        <translation>除数为零</translation>
    </message>
    <message>
        <source>Throughput against fair share</source>
        <translation>吞吐与公平份额之比</translation>
    </message>
    <message>
        <source>Paused time, all links together</source>
        <translation>所有链路的暂停总时长</translation>
    </message>
    <message>
        <source>Share of link time paused</source>
        <translation>链路暂停时间占比</translation>
    </message>
    <message>
        <source>Latency by percentile</source>
        <translation>时延分位数</translation>
    </message>
    <message>
        <source>Percentile of the pairs</source>
        <translation>端点对的百分位</translation>
    </message>
    <message>
        <source>no two endpoints are joined</source>
        <translation>没有任何两个端点连通</translation>
    </message>
    <message>
        <source>estimate, from a sample of the pairs</source>
        <translation>估算，基于端点对的抽样</translation>
    </message>
    <message>
        <source>estimate, with simulated queues</source>
        <translation>估算，计入仿真的队列</translation>
    </message>
    <message>
        <source>estimate, with empty queues</source>
        <translation>估算，按空队列计</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99 分位</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>In links</source>
        <translation>按链路计</translation>
    </message>
    <message>
        <source>In switches</source>
        <translation>按交换机计</translation>
    </message>
    <message>
        <source>Pairs %1 link apart</source>
        <translation>相距 %1 条链路的端点对</translation>
    </message>
    <message>
        <source>Pairs %1 links apart</source>
        <translation>相距 %1 条链路的端点对</translation>
    </message>
    <message>
        <source>Pairs with no path</source>
        <translation>无路径的端点对</translation>
    </message>
    <message>
        <source>NVLink left out</source>
        <translation>不含 NVLink</translation>
    </message>
    <message>
        <source>Endpoint pairs by distance</source>
        <translation>端点对的距离分布</translation>
    </message>
    <message>
        <source>no two ToRs are joined</source>
        <translation>没有任何两台 ToR 连通</translation>
    </message>
    <message>
        <source>Equal-cost paths, median</source>
        <translation>等价路径数，中位数</translation>
    </message>
    <message>
        <source>Equal-cost paths, least</source>
        <translation>等价路径数，最少</translation>
    </message>
    <message>
        <source>Equal-cost paths, most</source>
        <translation>等价路径数，最多</translation>
    </message>
    <message>
        <source>Link-disjoint ToR paths, median</source>
        <translation>ToR 间链路不相交路径数，中位数</translation>
    </message>
    <message>
        <source>Link-disjoint ToR paths, least</source>
        <translation>ToR 间链路不相交路径数，最少</translation>
    </message>
    <message>
        <source>Link-disjoint ToR paths, most</source>
        <translation>ToR 间链路不相交路径数，最多</translation>
    </message>
    <message>
        <source>Endpoint pairs by equal-cost paths</source>
        <translation>端点对的等价路径数分布</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径数</translation>
    </message>
    <message>
        <source>ToR pairs by link-disjoint paths</source>
        <translation>ToR 对的链路不相交路径数分布</translation>
    </message>
    <message>
        <source>Switches for 1,000 endpoints</source>
        <translation>每千个端点的交换机数</translation>
    </message>
    <message>
        <source>Bisection for each %1 of a half</source>
        <translation>半网中平均每%1的对分带宽</translation>
    </message>
    <message>
        <source>the switches&apos; port counts are unknown</source>
        <translation>交换机的端口数未知</translation>
    </message>
    <message>
        <source>the fabric is not built in tiers</source>
        <translation>此网络不是分层结构</translation>
    </message>
    <message>
        <source>Ceiling for this radix</source>
        <translation>此端口数下的规模上限</translation>
    </message>
    <message>
        <source>Fit without new top switches</source>
        <translation>不增加顶层交换机可容纳</translation>
    </message>
    <message>
        <source>estimate, from the ports that are cabled</source>
        <translation>估算，基于已接线的端口</translation>
    </message>
    <message>
        <source>Free ports, %1</source>
        <translation>空闲端口，%1</translation>
    </message>
    <message>
        <source>Bisection bandwidth</source>
        <translation>对分带宽</translation>
    </message>
    <message>
        <source>The least maximum flow between two equal halves of all endpoints, per direction, with servers kept whole. The non-blocking figure is that of the same healthy NICs around one ideal switch.</source>
        <translation>将全部端点分成相等的两半（不拆分服务器），两半之间单向最大流的最小值。无阻塞带宽是把同样这些无故障的网卡接到一台理想交换机上所得的值。</translation>
    </message>
    <message>
        <source>Fabric latency</source>
        <translation>网络时延</translation>
    </message>
    <message>
        <source>One way, for a full packet between any two endpoints on shortest live paths: cables, switches and serialisation at each hop, plus the switches&apos; queues once congestion is simulated. The maximum is that of the slowest single path.</source>
        <translation>一个满长报文在任意两个端点之间沿最短可用路径的单向时延：包括每一跳的线缆、交换机和串行化时延，仿真拥塞后还包括交换机的排队时延。最大值取自最慢的单条路径。</translation>
    </message>
    <message>
        <source>Network diameter</source>
        <translation>网络直径</translation>
    </message>
    <message>
        <source>The longest shortest live path between two endpoints, NVLink left out, and how many ordered pairs lie at each distance.</source>
        <translation>任意两个端点之间最短可用路径的最大长度（不含 NVLink），以及各距离上的有序端点对数量。</translation>
    </message>
    <message>
        <source>Path diversity</source>
        <translation>路径多样性</translation>
    </message>
    <message>
        <source>Equal-cost shortest paths for each pair of endpoints that has a path, and paths that share no link for each pair of ToRs that the healthy fabric joins.</source>
        <translation>每对连通端点之间的等价最短路径数，以及在无故障网络中连通的每对 ToR 之间互不共用链路的路径数。</translation>
    </message>
    <message>
        <source>Fault tolerance</source>
        <translation>容错能力</translation>
    </message>
    <message>
        <source>What the worst one more failure of a link or a switch would cost, and the fewest losses that take an endpoint&apos;s last link or part two ToRs.</source>
        <translation>再有一条链路或一台交换机故障时最严重的代价，以及使某个端点失去最后一条链路或隔断两台 ToR 所需的最少故障数。</translation>
    </message>
    <message>
        <source>Scalability</source>
        <translation>可扩展性</translation>
    </message>
    <message>
        <source>Free ports in each tier; the endpoints that fit before the top tier&apos;s ports run out; and the ceiling for these switches, tiers and port ratios. The curves are those of a Clos fabric built the same way.</source>
        <translation>各层的空闲端口；顶层端口用尽前可容纳的端点数；以及这种交换机、层数和端口配比下的规模上限。曲线对应按同样方式构建的 Clos 网络。</translation>
    </message>
    <message>
        <source>Load-balancing efficiency</source>
        <translation>负载均衡效率</translation>
    </message>
    <message>
        <source>Throughput under the chosen routing, divided by that under adaptive routing. For each tier&apos;s live link directions: the highest utilisation divided by the mean, and Jain&apos;s index, which is 1 when all are equal.</source>
        <translation>所选路由下的吞吐除以自适应路由下的吞吐。对每层可用链路的各个方向：最高利用率除以均值，以及 Jain 指数（完全均衡时为 1）。</translation>
    </message>
    <message>
        <source>Energy efficiency</source>
        <translation>能效</translation>
    </message>
    <message>
        <source>The power of the live switches, optics and NICs, from the editable parts table; that power for each endpoint that is not cut off; and for each bit that is delivered.</source>
        <translation>根据可编辑的部件表得出的在用交换机、光模块和网卡的功耗；该功耗分摊到每个未失联端点的值；以及分摊到每个送达比特的值。</translation>
    </message>
    <message>
        <source>Topology flexibility</source>
        <translation>拓扑灵活性</translation>
    </message>
    <message>
        <source>Throughput divided by what the healthy NICs alone would allow, with the fabric full of 128-server jobs. Five patterns are each run on packed and on scattered servers, under the chosen routing.</source>
        <translation>网络中布满 128 台服务器规模的作业时，吞吐除以仅受无故障网卡限制的吞吐。五种流量模式均在所选路由下分别按紧凑放置和分散放置运行。</translation>
    </message>
    <message>
        <source>Congestion control</source>
        <translation>拥塞控制</translation>
    </message>
    <message>
        <source>From the fluid simulation: throughput divided by the max-min fair share, the time that links spend paused, the flows that pauses slow although they do not cross the congested port, and the longest queue.</source>
        <translation>来自流体仿真：吞吐除以最大最小公平份额，链路处于暂停的时间，未经过拥塞端口却被暂停拖慢的流，以及最长的队列。</translation>
    </message>
    <message>
        <source>The scenario has no traffic, so the measures that need some use a permutation.</source>
        <translation>场景中没有流量，因此需要流量的指标改用随机置换流量。</translation>
    </message>
    <message>
        <source>this fabric has no working %1 to fail</source>
        <translation>此网络中没有可设为故障的正常 %1</translation>
    </message>
    <message>
        <source>that makes %1 samples, and the limit is %2</source>
        <translation>这将产生 %1 个样本，上限为 %2</translation>
    </message>
    <message>
        <source>there are more shards than samples</source>
        <translation>分片数多于样本数</translation>
    </message>
    <message>
        <source>the shards come from runs with different settings</source>
        <translation>这些分片来自设置不同的运行</translation>
    </message>
    <message>
        <source>shard %1 is given twice</source>
        <translation>分片 %1 出现了两次</translation>
    </message>
    <message>
        <source>shard %1 was stopped before its end</source>
        <translation>分片 %1 未运行完即已停止</translation>
    </message>
    <message>
        <source>these shards are missing: %1</source>
        <translation>缺少这些分片：%1</translation>
    </message>
    <message>
        <source>Slowdown of running jobs</source>
        <translation>运行中作业的减速</translation>
    </message>
    <message>
        <source>Interruptions a month</source>
        <translation>每月中断次数</translation>
    </message>
    <message>
        <source>GPU-hours lost a month</source>
        <translation>每月损失的卡时</translation>
    </message>
    <message>
        <source>Time with a job in need of a spare</source>
        <translation>有作业需要备机的时间占比</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>worst %1 %</source>
        <translation>最差的 %1 %</translation>
    </message>
    <message>
        <source>too few samples</source>
        <translation>样本太少</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1，至少</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1，至多</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>95 % from</source>
        <translation>95 % 下限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Share of the time, %</source>
        <translation>时间占比（%）</translation>
    </message>
    <message>
        <source>Expect %1 interruptions and %2 GPU-hours lost a month. For 99 % of the time, the bisection is at least %3.</source>
        <translation>预计每月中断 %1 次，损失 %2 卡时。在 99 % 的时间里，对分带宽不低于 %3。</translation>
    </message>
    <message>
        <source>Parts fail independently. The default rates are other operators&apos; published figures and the default repair times are assumptions: put in your own. The intervals cover sampling error only.</source>
        <translation>各部件独立故障。默认故障率取自其他运营方公布的数据，默认修复时间为假设值：请填入你自己的数据。置信区间只反映抽样误差。</translation>
    </message>
    <message>
        <source>An interruption is a failure that cuts off a GPU of a job, which restarts on spares.</source>
        <translation>中断是指使作业的某个 GPU 失联的故障，作业随后在备机上重启。</translation>
    </message>
    <message>
        <source>With no jobs, an interruption is any failure that cuts off an endpoint.</source>
        <translation>没有作业时，任何使端点失联的故障都计为一次中断。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>at worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>links between switches</source>
        <translation>交换机间链路</translation>
    </message>
    <message>
        <source>Failure curve</source>
        <translation>故障曲线</translation>
    </message>
    <message>
        <source>Failed %1, %</source>
        <translation>故障%1占比（%）</translation>
    </message>
    <message>
        <source>Left, % of now</source>
        <translation>剩余（占当前的 %）</translation>
    </message>
    <message>
        <source>%1, at worst</source>
        <translation>%1，最差</translation>
    </message>
    <message>
        <source>There is no bandwidth left to lose.</source>
        <translation>已没有可损失的带宽。</translation>
    </message>
    <message>
        <source>With %1 of the %2 down at random, this is left on average: %3.</source>
        <translation>随机让 %1 的%2故障后，平均剩余：%3。</translation>
    </message>
    <message>
        <source>This is one shard of %1: merge them for the whole study.</source>
        <translation>这是 %1 个分片之一：合并后才是完整的评估。</translation>
    </message>
    <message>
        <source>repairs cannot be ranked by %1: even when healthy, this scenario has none</source>
        <translation>无法按 %1 对修复排序：即使没有故障，此场景中该项也为零</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>起点端口</translation>
    </message>
    <message>
        <source>To port</source>
        <translation>终点端口</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>次序</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Won back</source>
        <translation>已挽回</translation>
    </message>
    <message>
        <source>runs at %1</source>
        <translation>速率为 %1</translation>
    </message>
    <message>
        <source>pays off with a later repair</source>
        <translation>需配合后续修复才见效</translation>
    </message>
    <message>
        <source>Up or shut</source>
        <translation>保留还是关闭</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Runs at</source>
        <translation>当前速率</translation>
    </message>
    <message>
        <source>If shut</source>
        <translation>若关闭</translation>
    </message>
    <message>
        <source>Nothing has failed, so there is nothing to repair.</source>
        <translation>没有任何故障，无需修复。</translation>
    </message>
    <message>
        <source>Begin with %1.</source>
        <translation>先修 %1。</translation>
    </message>
    <message>
        <source>After %1 of %2, %3 of what is lost is back.</source>
        <translation>完成 %2中的 %1 项后，可挽回 %3 的损失。</translation>
    </message>
    <message>
        <source>%1 repair</source>
        <translation>%1 项修复</translation>
    </message>
    <message>
        <source>%1 repairs</source>
        <translation>%1 项修复</translation>
    </message>
    <message>
        <source>%1 degraded link is better shut until then.</source>
        <translation>在此之前，有 %1 条降速链路关闭为宜。</translation>
    </message>
    <message>
        <source>%1 degraded links are better shut until then.</source>
        <translation>在此之前，有 %1 条降速链路关闭为宜。</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>To win back half</source>
        <translation>挽回一半所需</translation>
    </message>
    <message>
        <source>To win back 90 %</source>
        <translation>挽回 90 % 所需</translation>
    </message>
    <message>
        <source>Links better shut</source>
        <translation>关闭为宜的链路</translation>
    </message>
    <message>
        <source>Each repair is taken to last equally long.</source>
        <translation>假定每项修复耗时相同。</translation>
    </message>
    <message>
        <source>This is the best order found: there are too many to try them all.</source>
        <translation>这是已找到的最佳顺序：可能的顺序太多，无法穷举。</translation>
    </message>
    <message>
        <source>Each degraded link is judged on its own, by this scenario&apos;s traffic and jobs.</source>
        <translation>每条降速链路均按此场景的流量和作业单独判断。</translation>
    </message>
    <message>
        <source>Repairs made</source>
        <translation>已完成的修复数</translation>
    </message>
    <message>
        <source>Won back, %</source>
        <translation>已挽回（%）</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The study did not run to its end: these results are partial.</source>
        <translation>评估未运行完：这些结果不完整。</translation>
    </message>
    <message>
        <source>Each bisection is the lowest found. Pauses are not simulated.</source>
        <translation>每个对分带宽都是已找到的最低值。未仿真暂停。</translation>
    </message>
    <message>
        <source>this fabric</source>
        <translation>此网络</translation>
    </message>
    <message>
        <source>the selection</source>
        <translation>所选范围</translation>
    </message>
    <message>
        <source>there is no working %1 in %2</source>
        <translation>%2中没有正常的 %1</translation>
    </message>
    <message>
        <source>a pair needs more than the one %1 in %2</source>
        <translation>%2中只有一个 %1，无法两两组合</translation>
    </message>
    <message>
        <source>that makes %1 cases, and the limit is %2: select less</source>
        <translation>这将产生 %1 个用例，上限为 %2：请缩小范围</translation>
    </message>
    <message>
        <source>Breakout cables</source>
        <translation>分支线缆</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>危害</translation>
    </message>
    <message>
        <source>Worst loads</source>
        <translation>最差负载</translation>
    </message>
    <message>
        <source>Worst load</source>
        <translation>最差负载</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>When this fails</source>
        <translation>对应的故障</translation>
    </message>
    <message>
        <source>Cases, sorted by harm</source>
        <translation>用例（按危害排序）</translation>
    </message>
    <message>
        <source>Largest share lost, %</source>
        <translation>最大损失比例（%）</translation>
    </message>
    <message>
        <source>%1 case</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>A guided search of %1. The worst found is %2: %3.</source>
        <translation>启发式搜索了 %1。已找到的最差用例是 %2：%3。</translation>
    </message>
    <message>
        <source>The worst of %1 is %2: %3.</source>
        <translation>%1中最差的是 %2：%3。</translation>
    </message>
    <message>
        <source>Cases are ranked by endpoints cut off first, so the worst need not have the largest harm. Counts include the present failures.</source>
        <translation>用例首先按失联端点数排序，因此最差的用例未必危害最大。计数包含当前已有的故障。</translation>
    </message>
    <message>
        <source>This guided search tries few of the %1 pairs, so a worse one may exist. Within a selection, every pair is tried.</source>
        <translation>启发式搜索只尝试了 %1 种组合中的少数，可能还有更差的组合。指定范围后则会尝试每一对。</translation>
    </message>
    <message>
        <source>%1 needs at least two endpoints, and has %2</source>
        <translation>%1 至少需要两个端点，而现在只有 %2 个</translation>
    </message>
    <message>
        <source>a ring of %1 needs a stride below that</source>
        <translation>规模为 %1 的环，其步长必须小于该值</translation>
    </message>
    <message>
        <source>incast asks for %1 senders, but only %2 outside its own server can send to %3</source>
        <translation>incast 需要 %1 个发送方，但除 %3 所在的服务器外，只有 %2 个端点能向它发送</translation>
    </message>
    <message>
        <source>no traffic can cross the bisection: these endpoints all lie in one half</source>
        <translation>没有流量能穿过对分面：这些端点都在同一半</translation>
    </message>
    <message>
        <source>the target %1 holds no endpoint</source>
        <translation>目标 %1 不含任何端点</translation>
    </message>
    <message>
        <source>%1=%2 is more than the %3 that can receive</source>
        <translation>%1=%2 超过了可接收的端点数 %3</translation>
    </message>
    <message>
        <source>this traffic has %1 flows, counting each queue pair; the limit is %2</source>
        <translation>按队列对计，此流量有 %1 条流；上限为 %2</translation>
    </message>
    <message>
        <source>Each endpoint sends to one other, drawn at random, and receives from one</source>
        <translation>每个端点向随机选出的另一个端点发送，并从一个端点接收</translation>
    </message>
    <message>
        <source>Flows per endpoint</source>
        <translation>每端点的流数</translation>
    </message>
    <message>
        <source>Each endpoint sends to the next; with a stride of a server&apos;s size, each rail is a ring</source>
        <translation>每个端点向下一个端点发送；步长等于服务器的 GPU 数时，每条轨道构成一个环</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Each endpoint sends to every other</source>
        <translation>每个端点向其他所有端点发送</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Many endpoints of other servers send to one</source>
        <translation>其他服务器上的多个端点向同一个端点发送</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>发送方数量</translation>
    </message>
    <message>
        <source>Incasts</source>
        <translation>Incast 数量</translation>
    </message>
    <message>
        <source>Hot spot</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>A share of the endpoints send to a few hot ones, and the rest to each other</source>
        <translation>一部分端点向少数热点发送，其余端点相互发送</translation>
    </message>
    <message>
        <source>Hot endpoints</source>
        <translation>热点端点数</translation>
    </message>
    <message>
        <source>Senders to them</source>
        <translation>向热点发送的比例</translation>
    </message>
    <message>
        <source>Across the bisection</source>
        <translation>跨对分面</translation>
    </message>
    <message>
        <source>Each endpoint exchanges a flow with one in the other half of the healthy fabric</source>
        <translation>每个端点与无故障网络另一半中的一个端点互发一条流</translation>
    </message>
    <message>
        <source>Demand per flow</source>
        <translation>每条流的需求</translation>
    </message>
    <message>
        <source>Size per flow</source>
        <translation>每条流的大小</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;; it takes %3</source>
        <translation>%1 没有参数“%2”；可用参数为 %3</translation>
    </message>
    <message>
        <source>there is no traffic pattern &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有流量模式“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>%1 takes no target</source>
        <translation>%1 不接受 target</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE</source>
        <translation>“%1”不是 KEY=VALUE 的形式</translation>
    </message>
    <message>
        <source>%1 has no value</source>
        <translation>%1 没有值</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>a flow names an endpoint that this fabric does not have</source>
        <translation>有一条流引用了此网络中不存在的端点</translation>
    </message>
    <message>
        <source>a flow&apos;s demand, size and start must not be negative</source>
        <translation>流的需求、大小和开始时间不得为负</translation>
    </message>
    <message>
        <source>a trigger names a flow that is not in its list</source>
        <translation>有触发器引用了不在其列表中的流</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in a hostlist is not a number or a rising range, such as 01-16</source>
        <translation>主机列表中的“%1”不是数字，也不是 01-16 这样的递增区间</translation>
    </message>
    <message>
        <source>a %1 in the hostlist is never closed</source>
        <translation>主机列表中的 %1 未闭合</translation>
    </message>
    <message>
        <source>a name in the hostlist has more than %1 pairs of brackets</source>
        <translation>主机列表中某个名称的方括号超过了 %1 对</translation>
    </message>
    <message>
        <source>the hostlist has more names than the limit of %1</source>
        <translation>主机列表的名称数超过了上限 %1</translation>
    </message>
    <message>
        <source>the hostlist&apos;s names are longer than the limit of %1 together</source>
        <translation>主机列表的名称总长度超过了上限 %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1; %2 would fit</source>
        <translation>%1；可改用 %2</translation>
    </message>
    <message>
        <source>%1=%2 is not a multiple of %3 = %4</source>
        <translation>%1=%2 不是 %3 = %4 的整数倍</translation>
    </message>
    <message>
        <source>%1=%2 does not divide the %3 %4</source>
        <translation>%1=%2 不能整除 %3 个%4</translation>
    </message>
    <message>
        <source>attention heads</source>
        <translation>注意力头</translation>
    </message>
    <message>
        <source>a model with experts needs their size, expert_ffn</source>
        <translation>含专家的模型需要给出专家的大小 expert_ffn</translation>
    </message>
    <message>
        <source>, nor do the %1 with padding</source>
        <translation>，补齐后的 %1 层也不行</translation>
    </message>
    <message>
        <source>%1 layers do not divide into pp × interleave = %2 chunks%3</source>
        <translation>%1 层无法均分为 pp × interleave = %2 块%3</translation>
    </message>
    <message>
        <source>this model has no experts to spread</source>
        <translation>此模型没有可分布的专家</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>TP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>EP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Step average</source>
        <translation>单步平均</translation>
    </message>
    <message>
        <source>Pipeline (PP)</source>
        <translation>流水线（PP）</translation>
    </message>
    <message>
        <source>Experts (EP)</source>
        <translation>专家（EP）</translation>
    </message>
    <message>
        <source>a job needs a name</source>
        <translation>作业需要名称</translation>
    </message>
    <message>
        <source>gpus=%1 leaves nobody to send to</source>
        <translation>gpus=%1 时没有可发送的对象</translation>
    </message>
    <message>
        <source>Training a model like Llama 3 405B: TP 8, PP 16</source>
        <translation>训练类似 Llama 3 405B 的模型：TP 8，PP 16</translation>
    </message>
    <message>
        <source>Training a mixture of experts like DeepSeek-V3: PP 16, EP 64</source>
        <translation>训练类似 DeepSeek-V3 的混合专家模型：PP 16，EP 64</translation>
    </message>
    <message>
        <source>Serving a 70B model, with KV caches sent from prefill to decode servers</source>
        <translation>70B 模型推理服务，KV 缓存从预填充服务器发往解码服务器</translation>
    </message>
    <message>
        <source>Training MegaScale&apos;s 175B model: TP 8, PP 8</source>
        <translation>训练 MegaScale 的 175B 模型：TP 8，PP 8</translation>
    </message>
    <message>
        <source>Training MegaScale&apos;s 530B model: TP 8, PP 35</source>
        <translation>训练 MegaScale 的 530B 模型：TP 8，PP 35</translation>
    </message>
    <message>
        <source>One collective, by ring</source>
        <translation>单次集合通信，采用环</translation>
    </message>
    <message>
        <source>One collective, with PXN on or off</source>
        <translation>单次集合通信，可开启或关闭 PXN</translation>
    </message>
    <message>
        <source>Each rank sends its buffer to the next</source>
        <translation>每个 rank 将其缓冲区发给下一个</translation>
    </message>
    <message>
        <source>there is no job preset &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有作业预设“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;; the nearest is &quot;%3&quot;</source>
        <translation>%1 没有参数“%2”；最接近的是“%3”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no server</source>
        <translation>“%1”不含任何服务器</translation>
    </message>
    <message>
        <source>the placement lists %1 twice</source>
        <translation>放置方案中 %1 出现了两次</translation>
    </message>
    <message>
        <source>the placement lists no server</source>
        <translation>放置方案中没有任何服务器</translation>
    </message>
    <message>
        <source>job &quot;%1&quot;: %2</source>
        <translation>作业“%1”：%2</translation>
    </message>
    <message>
        <source>two jobs are named &quot;%1&quot;</source>
        <translation>有两个作业都名为“%1”</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU 型号</translation>
    </message>
    <message>
        <source>Tensor parallel (TP)</source>
        <translation>张量并行（TP）</translation>
    </message>
    <message>
        <source>Pipeline parallel (PP)</source>
        <translation>流水线并行（PP）</translation>
    </message>
    <message>
        <source>Expert parallel (EP)</source>
        <translation>专家并行（EP）</translation>
    </message>
    <message>
        <source>Chunks per stage</source>
        <translation>每级的分块数</translation>
    </message>
    <message>
        <source>Batch, sequences</source>
        <translation>批大小（序列数）</translation>
    </message>
    <message>
        <source>One per GPU</source>
        <translation>每个 GPU 一个</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批大小</translation>
    </message>
    <message>
        <source>Share of GPUs in prefill</source>
        <translation>预填充 GPU 占比</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>PXN across rails</source>
        <translation>跨轨道使用 PXN</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Padding layers</source>
        <translation>补齐层数</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏层维度</translation>
    </message>
    <message>
        <source>Feed-forward size</source>
        <translation>前馈层维度</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>注意力头数</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>Sequence, tokens</source>
        <translation>序列长度（token）</translation>
    </message>
    <message>
        <source>Gated feed-forward</source>
        <translation>门控前馈层</translation>
    </message>
    <message>
        <source>Parallel block</source>
        <translation>并行 Transformer 块</translation>
    </message>
    <message>
        <source>Routed experts</source>
        <translation>路由专家数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Shared experts</source>
        <translation>共享专家数</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>每个 token 的专家数</translation>
    </message>
    <message>
        <source>Expert size</source>
        <translation>专家维度</translation>
    </message>
    <message>
        <source>Layers without experts</source>
        <translation>不含专家的层数</translation>
    </message>
    <message>
        <source>Compute efficiency</source>
        <translation>计算效率</translation>
    </message>
    <message>
        <source>The preset&apos;s</source>
        <translation>同预设</translation>
    </message>
    <message>
        <source>TP overlap</source>
        <translation>TP 重叠比例</translation>
    </message>
    <message>
        <source>DP overlap</source>
        <translation>DP 重叠比例</translation>
    </message>
    <message>
        <source>PP overlap</source>
        <translation>PP 重叠比例</translation>
    </message>
    <message>
        <source>EP overlap</source>
        <translation>EP 重叠比例</translation>
    </message>
    <message>
        <source>KV-cache overlap</source>
        <translation>KV 缓存重叠比例</translation>
    </message>
    <message>
        <source>ZeRO stage</source>
        <translation>ZeRO 级别</translation>
    </message>
    <message>
        <source>Bytes per gradient</source>
        <translation>每个梯度的字节数</translation>
    </message>
    <message>
        <source>job &quot;%1&quot; needs %2, and the servers listed for it have %3</source>
        <translation>作业“%1”需要 %2，而为其列出的服务器只有 %3</translation>
    </message>
    <message>
        <source>job &quot;%1&quot; needs %2, and the fabric has %3 free</source>
        <translation>作业“%1”需要 %2，而网络中空闲的只有 %3</translation>
    </message>
    <message>
        <source>jobs &quot;%1&quot; and &quot;%2&quot; both ask for %3</source>
        <translation>作业“%1”和“%2”都要使用 %3</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>busbw %1 GB/s, algbw %2 GB/s</source>
        <translation>busbw %1 GB/s，algbw %2 GB/s</translation>
    </message>
    <message>
        <source>%1 tokens/s, MFU %2</source>
        <translation>%1 token/s，MFU %2</translation>
    </message>
    <message>
        <source>packed under ToRs with healthy uplinks</source>
        <translation>紧凑放置在上行链路正常的 ToR 下</translation>
    </message>
    <message>
        <source>packed under healthy ToRs and spines</source>
        <translation>紧凑放置在正常的 ToR 和 Spine 下</translation>
    </message>
    <message>
        <source>packed under ToRs that no other job uses</source>
        <translation>紧凑放置在没有其他作业的 ToR 下</translation>
    </message>
    <message>
        <source>%1, stage by stage</source>
        <translation>%1，按流水线逐级排列</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>slowed</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>Bisection: %1 × %1</source>
        <translation>对分带宽：%1 × %1</translation>
    </message>
    <message>
        <source>Give all of them the traffic, jobs and seed of the open scenario</source>
        <translation>让它们都使用当前场景的流量、作业和种子</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Untick Same workload to leave each its own.</source>
        <translation>取消勾选“相同负载”，即可让各自保留原有负载。</translation>
    </message>
    <message>
        <source>Changes are against the first column.</source>
        <translation>变化均相对于第一列。</translation>
    </message>
    <message>
        <source>Open scenario</source>
        <translation>当前场景</translation>
    </message>
    <message>
        <source>%1 other</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>A snapshot of the open scenario</source>
        <translation>当前场景的快照</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>The same with nothing failed</source>
        <translation>无故障的同一场景</translation>
    </message>
    <message>
        <source>Another routing: %1</source>
        <translation>另一种路由：%1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Scenario or fabric file…</source>
        <translation>场景或网络文件…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Map the difference</source>
        <translation>在拓扑图上显示差异</translation>
    </message>
    <message>
        <source>Put it on the map</source>
        <translation>在拓扑图上打开</translation>
    </message>
    <message>
        <source>Measure changes against it</source>
        <translation>以它为基准衡量变化</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Showing %1. Undo takes it back.</source>
        <translation>正在显示 %1。撤销即可返回。</translation>
    </message>
    <message>
        <source>Load against %1</source>
        <translation>负载相对于 %1</translation>
    </message>
    <message>
        <source>The scenario has changed. The difference returns when Compare has run again.</source>
        <translation>场景已有改动。重新运行“对比”后将再次显示差异。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Link load against a scenario of the Compare page</source>
        <translation>链路负载相对于“对比”页中某个场景的差异</translation>
    </message>
    <message>
        <source>Same workload</source>
        <translation>相同负载</translation>
    </message>
    <message>
        <source>There is no traffic, so the measures that need some use a permutation.</source>
        <translation>没有流量，因此需要流量的指标改用随机置换流量。</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>使 %1 故障</translation>
    </message>
    <message>
        <source>Congestion views</source>
        <translation>拥塞视图</translation>
    </message>
    <message>
        <source>Fail during the simulation…</source>
        <translation>在仿真期间故障…</translation>
    </message>
    <message>
        <source>Start a pause storm here…</source>
        <translation>在此发起暂停风暴…</translation>
    </message>
    <message>
        <source>Flap this link</source>
        <translation>闪断此链路</translation>
    </message>
    <message>
        <source>Flap a link</source>
        <translation>闪断链路</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>时间曲线</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>拥塞控制</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>拥塞</translation>
    </message>
    <message>
        <source>Buffers, thresholds and timers…</source>
        <translation>缓存、门限与定时器…</translation>
    </message>
    <message>
        <source>Timed failures and storms…</source>
        <translation>定时故障与风暴…</translation>
    </message>
    <message>
        <source>Compare the four controls</source>
        <translation>对比四种拥塞控制</translation>
    </message>
    <message>
        <source>Play the pauses</source>
        <translation>回放暂停过程</translation>
    </message>
    <message>
        <source>Pause trees</source>
        <translation>暂停树</translation>
    </message>
    <message>
        <source>Queue, rate and RTT over time</source>
        <translation>队列、速率和 RTT 的时间曲线</translation>
    </message>
    <message>
        <source>Link flap</source>
        <translation>链路闪断</translation>
    </message>
    <message>
        <source>Delivered share of the offered traffic</source>
        <translation>送达流量占发送量的比例</translation>
    </message>
    <message>
        <source>No collisions: no link between switches is offered more than it can carry.</source>
        <translation>没有冲突：交换机间各链路的发送量均未超过其容量。</translation>
    </message>
    <message>
        <source>Flows collide</source>
        <translation>流发生冲突</translation>
    </message>
    <message>
        <source>Stall against flap length</source>
        <translation>停顿时长与闪断时长</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>推荐设置</translation>
    </message>
    <message>
        <source>as set</source>
        <translation>当前设置</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>Flap length</source>
        <translation>闪断时长</translation>
    </message>
    <message>
        <source>Longest flap</source>
        <translation>最长闪断</translation>
    </message>
    <message>
        <source>Use the recommendation</source>
        <translation>采用推荐设置</translation>
    </message>
    <message>
        <source>Change the flap</source>
        <translation>修改闪断</translation>
    </message>
    <message>
        <source>On %1 it hits %2, with %3 at fair share.</source>
        <translation>在 %1 上，它影响 %2，按公平份额共 %3。</translation>
    </message>
    <message>
        <source>Adaptive retransmission</source>
        <translation>自适应重传</translation>
    </message>
    <message>
        <source>The whole fabric</source>
        <translation>整个网络</translation>
    </message>
    <message>
        <source>Up is towards %1.</source>
        <translation>上行指朝向 %1。</translation>
    </message>
    <message>
        <source>Select a link for its two directions.</source>
        <translation>选中一条链路可查看其两个方向。</translation>
    </message>
    <message>
        <source>%1, simulated under %2. %3</source>
        <translation>%1（%2，仿真）。%3</translation>
    </message>
    <message>
        <source>Nothing was simulated. Choose a congestion control, or PFC alone.</source>
        <translation>尚未仿真。请选择一种拥塞控制，或“仅 PFC”。</translation>
    </message>
    <message>
        <source>No traffic passes here.</source>
        <translation>此处没有流量经过。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Round trip, up to the time run</source>
        <translation>往返时延（不超过已仿真时长）</translation>
    </message>
    <message>
        <source>Time paused</source>
        <translation>暂停时间</translation>
    </message>
    <message>
        <source>%1: first %2 of %3</source>
        <translation>%1：前 %2 项，共 %3 项</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Export roots…</source>
        <translation>导出根源…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Pause tree</source>
        <translation>暂停树</translation>
    </message>
    <message>
        <source>Pauses are a fluid model&apos;s estimate, not a measurement.</source>
        <translation>暂停是流体模型的估算，并非实测。</translation>
    </message>
    <message>
        <source>Their roots are traced when the simulation has ended.</source>
        <translation>仿真结束后将追溯其根源。</translation>
    </message>
    <message>
        <source>Pick a root, or a paused link on the map.</source>
        <translation>请选择一个根源，或在拓扑图上选择被暂停的链路。</translation>
    </message>
    <message>
        <source>Risk of deadlock: these buffers wait in a ring</source>
        <translation>死锁风险：这些缓存形成了循环等待</translation>
    </message>
    <message>
        <source>Root port</source>
        <translation>根端口</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Paused, going upstream</source>
        <translation>被暂停的链路（向上游）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Root and culprits</source>
        <translation>根源与肇事流</translation>
    </message>
    <message>
        <source>Buffer cycle</source>
        <translation>缓存依赖环</translation>
    </message>
    <message>
        <source>Pause roots</source>
        <translation>暂停根源</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>仿真时间</translation>
    </message>
    <message>
        <source>Paused links over time. Drag, or use the arrow keys.</source>
        <translation>被暂停的链路数随时间的变化。可拖动或使用方向键。</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>10.25 ms: 12,288 links paused</source>
        <translation>10.25 ms：12,288 条链路被暂停</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1</translation>
    </message>
    <message>
        <source>%1 link paused</source>
        <translation>%1 条链路被暂停</translation>
    </message>
    <message>
        <source>%1 links paused</source>
        <translation>%1 条链路被暂停</translation>
    </message>
    <message>
        <source>no pauses</source>
        <translation>没有暂停</translation>
    </message>
    <message>
        <source>Paused at %1, simulated</source>
        <translation>%1 时的暂停（仿真）</translation>
    </message>
    <message>
        <source>No pauses at %1 (simulated).</source>
        <translation>%1 时没有暂停（仿真）。</translation>
    </message>
    <message>
        <source>Start a storm at</source>
        <translation>发起风暴于</translation>
    </message>
    <message>
        <source>End the storm at</source>
        <translation>结束风暴于</translation>
    </message>
    <message>
        <source>Closeup&apos;s own reading of the MegaScale paper; ByteDance has not published its algorithm. It also uses the settings of Swift and of ECN marking.</source>
        <translation>这是 Closeup 对 MegaScale 论文的解读；字节跳动并未公开其算法。它同时使用 Swift 和 ECN 标记的设置。</translation>
    </message>
    <message>
        <source>It acts on ports that a storming NIC pauses. The simulated time must exceed its detection time.</source>
        <translation>它作用于被风暴网卡暂停的端口。仿真时长必须超过其检测时间。</translation>
    </message>
    <message>
        <source>The profiles&apos; values are assumptions. Enter those of your own switches and NICs.</source>
        <translation>参数模板中的值均为假设。请填入你自己的交换机和网卡的参数。</translation>
    </message>
    <message>
        <source>Congestion simulation</source>
        <translation>拥塞仿真</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>重置为 %1</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Timed events</source>
        <translation>定时事件</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A switch, GPU or link A--B</source>
        <translation>交换机、GPU 或链路 A--B</translation>
    </message>
    <message>
        <source>Events change the simulation only: loads and bisection stay those of the start. A storm is a NIC that stops draining.</source>
        <translation>事件只影响仿真：负载和对分带宽仍为开始时的值。风暴指网卡停止收包。</translation>
    </message>
    <message>
        <source>The simulation ends at %1 ms.</source>
        <translation>仿真在 %1 ms 结束。</translation>
    </message>
    <message>
        <source>%1 ms: %2 %3</source>
        <translation>%1 ms：%2 %3</translation>
    </message>
    <message>
        <source>Change the simulation</source>
        <translation>修改仿真</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>The result is out of date. Export it once solving has finished.</source>
        <translation>结果已过期。请在求解完成后再导出。</translation>
    </message>
    <message>
        <source>Unfinished result</source>
        <translation>结果尚未完成</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>导出拓扑图</translation>
    </message>
    <message>
        <source>Light background</source>
        <translation>浅色背景</translation>
    </message>
    <message>
        <source>The whole cluster, whatever is in view</source>
        <translation>整个集群，不论当前视野</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>尺寸（像素）</translation>
    </message>
    <message>
        <source>This folder already holds such CSV files. Replace them?</source>
        <translation>此文件夹中已有同名的 CSV 文件。是否替换？</translation>
    </message>
    <message>
        <source>Export the fabric</source>
        <translation>导出网络</translation>
    </message>
    <message>
        <source>Cabling list (*.csv)</source>
        <translation>布线表 (*.csv)</translation>
    </message>
    <message>
        <source>Graphviz (*.dot)</source>
        <translation>Graphviz (*.dot)</translation>
    </message>
    <message>
        <source>GraphML (*.graphml)</source>
        <translation>GraphML (*.graphml)</translation>
    </message>
    <message>
        <source>SimAI topology (*.simai)</source>
        <translation>SimAI 拓扑 (*.simai)</translation>
    </message>
    <message>
        <source>a fabric&apos;s name must end in .csv, .dot, .graphml or .simai</source>
        <translation>网络文件名必须以 .csv、.dot、.graphml 或 .simai 结尾</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Export the &amp;map as a picture…</source>
        <translation>将拓扑图导出为图片(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Copy the map as a picture</source>
        <translation>将拓扑图复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export the &amp;results as CSV…</source>
        <translation>将结果导出为 CSV(&amp;R)…</translation>
    </message>
    <message>
        <source>Export the &amp;fabric…</source>
        <translation>导出网络(&amp;F)…</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>nothing failed</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>the picture could not be encoded as PNG</source>
        <translation>无法将图片编码为 PNG</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation>图片文件名必须以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no size: write WIDTHxHEIGHT, each from %2 to %3 pixels</source>
        <translation>“%1”不是有效的尺寸：请写成 宽x高，各为 %2 至 %3 像素</translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of %1 × %2</source>
        <translation>内存不足，无法生成 %1 × %2 的图片</translation>
    </message>
    <message>
        <source>Drawn by Closeup</source>
        <translation>由 Closeup 绘制</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Load prices…</source>
        <translation>载入价格…</translation>
    </message>
    <message>
        <source>Open a table of parts</source>
        <translation>打开部件表</translation>
    </message>
    <message>
        <source>Save the bill…</source>
        <translation>保存清单…</translation>
    </message>
    <message>
        <source>Save the bill of materials</source>
        <translation>保存物料清单</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Double-click watts or a price to change it.</source>
        <translation>双击功耗或价格即可修改。</translation>
    </message>
    <message>
        <source>the limit is %1</source>
        <translation>上限为 %1</translation>
    </message>
    <message>
        <source>Watts each</source>
        <translation>单件功耗（W）</translation>
    </message>
    <message>
        <source>Price each, $</source>
        <translation>单价（$）</translation>
    </message>
    <message>
        <source>About %1 kW and $%2</source>
        <translation>约 %1 kW，$%2</translation>
    </message>
    <message>
        <source>Compare with a design</source>
        <translation>与设计对比</translation>
    </message>
    <message>
        <source>A scenario or fabric file…</source>
        <translation>场景或网络文件…</translation>
    </message>
    <message>
        <source>Open the design</source>
        <translation>打开设计</translation>
    </message>
    <message>
        <source>A preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>%1 problem</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>%1 problems</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>%1, compared with %2</source>
        <translation>%1（对比 %2）</translation>
    </message>
    <message>
        <source>findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>&amp;Check the cabling</source>
        <translation>检查布线(&amp;C)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>(not read)</source>
        <translation>（不读取）</translation>
    </message>
    <message>
        <source>Use this fabric</source>
        <translation>使用此网络</translation>
    </message>
    <message>
        <source>Design a fabric</source>
        <translation>设计网络</translation>
    </message>
    <message>
        <source>Port budget</source>
        <translation>端口预算</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两层</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三层</translation>
    </message>
    <message>
        <source>Switch chip</source>
        <translation>交换芯片</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>ToR down : up</source>
        <translation>ToR 下行 : 上行</translation>
    </message>
    <message>
        <source>Spine down : up</source>
        <translation>Spine 下行 : 上行</translation>
    </message>
    <message>
        <source>GPUs per server</source>
        <translation>每台服务器的 GPU 数</translation>
    </message>
    <message>
        <source>NICs per server</source>
        <translation>每台服务器的网卡数</translation>
    </message>
    <message>
        <source>NIC port speed</source>
        <translation>网卡端口速率</translation>
    </message>
    <message>
        <source>NVLink per GPU</source>
        <translation>每个 GPU 的 NVLink</translation>
    </message>
    <message>
        <source>Breakout legs</source>
        <translation>线缆分支数</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>尽量多</translation>
    </message>
    <message>
        <source>A server&apos;s NICs go to</source>
        <translation>服务器的网卡接入</translation>
    </message>
    <message>
        <source>A ToR for each rail</source>
        <translation>每条轨道一台 ToR</translation>
    </message>
    <message>
        <source>One ToR</source>
        <translation>同一台 ToR</translation>
    </message>
    <message>
        <source>Dual ToR</source>
        <translation>双 ToR</translation>
    </message>
    <message>
        <source>This does not fit: %1.</source>
        <translation>无法满足：%1。</translation>
    </message>
    <message>
        <source>Down or slow ports</source>
        <translation>中断或降速的端口</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Apply a list: %1</source>
        <translation>应用列表：%1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Down or s&amp;low ports…</source>
        <translation>中断或降速的端口(&amp;L)…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Use a design</source>
        <translation>使用设计</translation>
    </message>
    <message>
        <source>Change a part</source>
        <translation>修改部件</translation>
    </message>
    <message>
        <source>Change the switch latency</source>
        <translation>修改交换机时延</translation>
    </message>
    <message>
        <source>Time through one switch</source>
        <translation>单台交换机的转发时延</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Desi&amp;gn a fabric…</source>
        <translation>设计网络(&amp;G)…</translation>
    </message>
    <message>
        <source>P&amp;arts, power and cost…</source>
        <translation>部件、功耗与成本(&amp;A)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Host links</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>交换机之间</translation>
    </message>
    <message>
        <source>or oversubscription</source>
        <translation>或收敛比</translation>
    </message>
    <message>
        <source>Speeds that the file does not give</source>
        <translation>文件未给出的速率</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Node-name map, or table of roles</source>
        <translation>节点名映射或角色表</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Above the table, choose the columns &quot;from&quot; and &quot;to&quot;: the two ends of a cable.</source>
        <translation>请在表格上方选择“from”和“to”列，即线缆的两端。</translation>
    </message>
    <message>
        <source>Import a fabric</source>
        <translation>导入网络</translation>
    </message>
    <message>
        <source>Read %1. Fabric › Import summary has the details.</source>
        <translation>已读取 %1。详情见“网络 › 导入摘要与修正”。</translation>
    </message>
    <message>
        <source>Correct the fabric</source>
        <translation>修正网络</translation>
    </message>
    <message>
        <source>&amp;Import a fabric…</source>
        <translation>导入网络(&amp;I)…</translation>
    </message>
    <message>
        <source>Import &amp;summary and corrections…</source>
        <translation>导入摘要与修正(&amp;S)…</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>净增</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Show the cause</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>Show these servers</source>
        <translation>显示这些服务器</translation>
    </message>
    <message>
        <source>, and %1 more</source>
        <translation>，另有 %1 个</translation>
    </message>
    <message>
        <source>Pipeline stage</source>
        <translation>流水线级</translation>
    </message>
    <message>
        <source>, repeating</source>
        <translation>，颜色循环使用</translation>
    </message>
    <message>
        <source>By job</source>
        <translation>按作业</translation>
    </message>
    <message>
        <source>By stage</source>
        <translation>按流水线级</translation>
    </message>
    <message>
        <source>Heatmaps show</source>
        <translation>热力图显示</translation>
    </message>
    <message>
        <source>Colour servers</source>
        <translation>服务器着色</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add a training run, an inference service or a collective, and every failure is answered in step time. Select servers first to run it on them.</source>
        <translation>添加训练任务、推理服务或集合通信后，每个故障的影响都会以单步耗时给出。先选中服务器，即可让作业运行在它们上面。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Suggest a placement</source>
        <translation>推荐放置方案</translation>
    </message>
    <message>
        <source>Add a &amp;job…</source>
        <translation>添加作业(&amp;J)…</translation>
    </message>
    <message>
        <source>Jobs&apos; p&amp;hase</source>
        <translation>作业阶段(&amp;H)</translation>
    </message>
    <message>
        <source>Run a job on these servers…</source>
        <translation>在这些服务器上运行作业…</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>通信对端</translation>
    </message>
    <message>
        <source>%1 is rank %2</source>
        <translation>%1 是 rank %2</translation>
    </message>
    <message>
        <source>Pick a GPU on the map to see its peers.</source>
        <translation>在拓扑图上选择一个 GPU，可查看其通信对端。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Trying placements…</source>
        <translation>正在尝试放置方案…</translation>
    </message>
    <message>
        <source>Suggested servers</source>
        <translation>推荐的服务器</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>迁移 %1</translation>
    </message>
    <message>
        <source>%1 · %2 of its links</source>
        <translation>%1 · 链路剩余 %2</translation>
    </message>
    <message>
        <source>%1 · %2 of uplinks</source>
        <translation>%1 · 上行剩余 %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>NVLink · %1 per GPU</source>
        <translation>NVLink · 每个 GPU %1</translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>the %1 row</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>%1 of %2 down</source>
        <translation>%2中有 %1 条中断</translation>
    </message>
    <message>
        <source>Worst: %1 → %2</source>
        <translation>最差：%1 → %2</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>序号 %1</translation>
    </message>
    <message>
        <source>%1 ports</source>
        <translation>%1 个端口</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>Breakout leg</source>
        <translation>线缆分支</translation>
    </message>
    <message>
        <source>Click to select them · zoom in to tell them apart</source>
        <translation>单击全部选中 · 放大可逐个查看</translation>
    </message>
    <message>
        <source>Double-click to enter</source>
        <translation>双击进入</translation>
    </message>
    <message>
        <source>Click to inspect, then R restores it</source>
        <translation>单击查看，再按 R 恢复</translation>
    </message>
    <message>
        <source>Click to inspect, then F fails it</source>
        <translation>单击查看，再按 F 使其故障</translation>
    </message>
    <message>
        <source>Cut: %1 link</source>
        <translation>割集：%1 条链路</translation>
    </message>
    <message>
        <source>Cut: %1 links</source>
        <translation>割集：%1 条链路</translation>
    </message>
    <message>
        <source>Half A</source>
        <translation>A 半网</translation>
    </message>
    <message>
        <source>Half B</source>
        <translation>B 半网</translation>
    </message>
    <message>
        <source>Host link in the cut</source>
        <translation>割集中的主机链路</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>割集</translation>
    </message>
    <message>
        <source>in the cut, with %1</source>
        <translation>在割集中，容量 %1</translation>
    </message>
    <message>
        <source>not in the cut</source>
        <translation>不在割集中</translation>
    </message>
    <message>
        <source>In half A</source>
        <translation>位于 A 半网</translation>
    </message>
    <message>
        <source>In half B</source>
        <translation>位于 B 半网</translation>
    </message>
    <message>
        <source>%1 of %2 · offered %3 · %4</source>
        <translation>%1 / %2 · 发送量 %3 · %4</translation>
    </message>
    <message>
        <source>There is no traffic, so every link is idle.</source>
        <translation>没有流量，所有链路均空闲。</translation>
    </message>
    <message>
        <source>Load against the pinned baseline</source>
        <translation>负载相对于固定基线</translation>
    </message>
    <message>
        <source>Load against healthy</source>
        <translation>负载相对于无故障时</translation>
    </message>
    <message>
        <source>+%1 of link speed</source>
        <translation>+%1 链路速率</translation>
    </message>
    <message>
        <source>%1 · from %2 to %3</source>
        <translation>%1 · 从 %2 变为 %3</translation>
    </message>
    <message>
        <source>Nothing has failed, so nothing differs from the healthy fabric.</source>
        <translation>没有任何故障，因此与无故障网络没有差异。</translation>
    </message>
    <message>
        <source>No link&apos;s load differs from the baseline.</source>
        <translation>所有链路的负载都与基线相同。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Rails and planes</source>
        <translation>轨道与平面</translation>
    </message>
    <message>
        <source>Link load</source>
        <translation>链路负载</translation>
    </message>
    <message>
        <source>Fair-share load in the busier direction of each link</source>
        <translation>每条链路较忙方向上的公平份额负载</translation>
    </message>
    <message>
        <source>PFC pauses</source>
        <translation>PFC 暂停</translation>
    </message>
    <message>
        <source>The simulated share of the time for which each link is paused</source>
        <translation>仿真得出的每条链路被暂停的时间占比</translation>
    </message>
    <message>
        <source>The two halves, the cut between them, and each container&apos;s uplinks</source>
        <translation>两个半网、其间的割集，以及各单元的上行链路</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Load against the healthy fabric, or against a pinned baseline</source>
        <translation>负载相对于无故障网络或固定基线的变化</translation>
    </message>
    <message>
        <source>Servers by the job that runs on them</source>
        <translation>按所运行的作业为服务器着色</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>流水线级</translation>
    </message>
    <message>
        <source>Servers by their pipeline stage</source>
        <translation>按流水线级为服务器着色</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>The simulation has not reported yet…</source>
        <translation>仿真尚未给出结果…</translation>
    </message>
    <message>
        <source>Nothing was simulated. Choose a congestion control, or PFC alone, to see pauses.</source>
        <translation>尚未仿真。要查看暂停，请选择一种拥塞控制，或“仅 PFC”。</translation>
    </message>
    <message>
        <source>Structure: no rails or planes</source>
        <translation>结构：没有轨道或平面</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Flows on it</source>
        <translation>经过的流</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Paused, simulated</source>
        <translation>暂停（仿真）</translation>
    </message>
    <message>
        <source>Links up</source>
        <translation>正常链路</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>Saturated, fair share</source>
        <translation>饱和（公平份额）</translation>
    </message>
    <message>
        <source>Port and peer</source>
        <translation>端口与对端</translation>
    </message>
    <message>
        <source>In</source>
        <translation>入向</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>NVLink out</source>
        <translation>NVLink 发送</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>无链路</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>Uplink capacity</source>
        <translation>上行容量</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>全部链路</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Down or degraded</source>
        <translation>中断或降速</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>所选范围内</translation>
    </message>
    <message>
        <source>Which links</source>
        <translation>链路范围</translation>
    </message>
    <message>
        <source>No link matches.</source>
        <translation>没有匹配的链路。</translation>
    </message>
    <message>
        <source>Table of &amp;links</source>
        <translation>链路表(&amp;L)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>A GPU&apos;s name or index</source>
        <translation>GPU 的名称或序号</translation>
    </message>
    <message>
        <source>Trace a path</source>
        <translation>追踪路径</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Name two GPUs, or right-click one on the map and choose Trace from here.</source>
        <translation>请输入两个 GPU 的名称，或在拓扑图上右键单击一个 GPU 并选择“从此处追踪”。</translation>
    </message>
    <message>
        <source>Traced path</source>
        <translation>追踪的路径</translation>
    </message>
    <message>
        <source>Equal-cost</source>
        <translation>等价路径</translation>
    </message>
    <message>
        <source>%1, %2 of cable delay, and %3 at the narrowest. %4</source>
        <translation>%1，线缆时延 %2，最窄处 %3。%4</translation>
    </message>
    <message>
        <source>It is the only shortest path.</source>
        <translation>这是唯一的最短路径。</translation>
    </message>
    <message>
        <source>ECMP picks this one of %1 equal-cost paths.</source>
        <translation>ECMP 从 %1 条等价路径中选中了这一条。</translation>
    </message>
    <message>
        <source>This is one of the %1 paths that the flow is spread over.</source>
        <translation>该流分散在 %1 条路径上，这是其中之一。</translation>
    </message>
    <message>
        <source>Show every equal-cost link</source>
        <translation>显示所有等价链路</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>各跳</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>&amp;Trace a path</source>
        <translation>追踪路径(&amp;T)</translation>
    </message>
    <message>
        <source>Trace from here</source>
        <translation>从此处追踪</translation>
    </message>
    <message>
        <source>Trace to here</source>
        <translation>追踪到此处</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>故障遍历</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>蒙特卡洛</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>下线评估</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>评分卡</translation>
    </message>
    <message>
        <source>How good is this fabric, on ten measures?</source>
        <translation>从十项指标看，这个网络表现如何？</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>May I take this out?</source>
        <translation>它能否下线？</translation>
    </message>
    <message>
        <source>If it fails: %1</source>
        <translation>若它故障：%1</translation>
    </message>
    <message>
        <source>If %1 fails: %2</source>
        <translation>若 %1 故障：%2</translation>
    </message>
    <message>
        <source>Harm if it fails: largest share lost</source>
        <translation>故障的危害：最大损失比例</translation>
    </message>
    <message>
        <source>Worst load in any case of the sweep</source>
        <translation>故障遍历所有用例中的最差负载</translation>
    </message>
    <message>
        <source>%1 if %2 fails</source>
        <translation>若 %2 故障则为 %1</translation>
    </message>
    <message>
        <source>%1 already; no case adds to it</source>
        <translation>当前已是 %1；没有用例会使其更高</translation>
    </message>
    <message>
        <source>This overlay appears when a sweep has ended.</source>
        <translation>故障遍历结束后才会显示此图层。</translation>
    </message>
    <message>
        <source>Out of date: the scenario has changed since the sweep.</source>
        <translation>已过期：故障遍历之后场景已有改动。</translation>
    </message>
    <message>
        <source>Partial: the sweep was cancelled.</source>
        <translation>不完整：故障遍历已取消。</translation>
    </message>
    <message>
        <source>How much the loss of each element hurts, from the last sweep</source>
        <translation>最近一次故障遍历中，失去各对象造成的危害</translation>
    </message>
    <message>
        <source>Each link&apos;s highest load in the last sweep, and the failure that causes it</source>
        <translation>最近一次故障遍历中每条链路的最高负载，以及造成它的故障</translation>
    </message>
    <message>
        <source>Parts of the traffic</source>
        <translation>流量的组成部分</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Change the part that is selected above</source>
        <translation>修改上方选中的部分</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Edit flows</source>
        <translation>编辑流</translation>
    </message>
    <message>
        <source>A pattern</source>
        <translation>流量模式</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义流量</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Scale the load</source>
        <translation>缩放负载</translation>
    </message>
    <message>
        <source>Choose the instant</source>
        <translation>选择时刻</translation>
    </message>
    <message>
        <source>Load at %1; the last flow ends at %2</source>
        <translation>%1 时的负载；最后一条流在 %2 结束</translation>
    </message>
    <message>
        <source>Remove traffic</source>
        <translation>移除流量</translation>
    </message>
    <message>
        <source>No patterns or files yet. Choose one below.</source>
        <translation>还没有流量模式或文件。请在下方选择。</translation>
    </message>
    <message>
        <source>&amp;No traffic</source>
        <translation>无流量(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a traffic file…</source>
        <translation>打开流量文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Patterns and &amp;load</source>
        <translation>流量模式与负载(&amp;L)</translation>
    </message>
    <message>
        <source>Add traffic among these</source>
        <translation>在它们之间添加流量</translation>
    </message>
    <message>
        <source>Add an incast into it</source>
        <translation>添加发往它的 Incast</translation>
    </message>
    <message>
        <source>Select its</source>
        <translation>选中其所属的</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Degrade</source>
        <translation>降速</translation>
    </message>
    <message>
        <source>Speed of %1, in Gb/s:</source>
        <translation>%1 的速率（Gb/s）：</translation>
    </message>
    <message>
        <source>Degrade %1</source>
        <translation>将 %1 降速</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>设为故障(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Degrade…</source>
        <translation>降速(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Restore &amp;everything</source>
        <translation>全部恢复(&amp;E)</translation>
    </message>
    <message>
        <source>Restore everything</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>F&amp;ind…</source>
        <translation>查找(&amp;I)…</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag, arrow keys, Shift+wheel</source>
        <translation>拖动、方向键、Shift+滚轮</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加入所选</translation>
    </message>
    <message>
        <source>Shift+click, Shift+drag</source>
        <translation>Shift+单击、Shift+拖动</translation>
    </message>
    <message>
        <source>Keys and gestures</source>
        <translation>快捷键与手势</translation>
    </message>
    <message>
        <source>&amp;Keys and gestures</source>
        <translation>快捷键与手势(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Closeup</source>
        <translation>关于 Closeup(&amp;A)</translation>
    </message>
    <message>
        <source>About Closeup</source>
        <translation>关于 Closeup</translation>
    </message>
    <message>
        <source>Closeup %1
An explorer for the networks of GPU clusters.

Its figures come from models, not from measurements.
Free software under the GNU GPL, version 3 or later.</source>
        <translation>Closeup %1
GPU 集群网络分析工具。

其中的数字来自模型，并非实测。
本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>, %1 QPs</source>
        <translation>，%1 个 QP</translation>
    </message>
    <message>
        <source>Resilient hashing</source>
        <translation>弹性哈希</translation>
    </message>
    <message>
        <source>Modulo hashing</source>
        <translation>取模哈希</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>队列对</translation>
    </message>
    <message>
        <source>%1 queue pair</source>
        <translation>%1 个队列对</translation>
    </message>
    <message>
        <source>%1 queue pairs</source>
        <translation>%1 个队列对</translation>
    </message>
    <message>
        <source>Send from each GPU&apos;s own NIC</source>
        <translation>从每个 GPU 自己的网卡发送</translation>
    </message>
    <message>
        <source>Send on the receiver&apos;s rail (PXN)</source>
        <translation>经接收方所在的轨道发送（PXN）</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>未仿真</translation>
    </message>
    <message>
        <source>No simulation</source>
        <translation>不仿真</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>参数模板 %1</translation>
    </message>
    <message>
        <source>Simulate %1 ms</source>
        <translation>仿真 %1 ms</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>图层(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Pin this result as the baseline</source>
        <translation>将此结果固定为基线(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Zoom to the &amp;selection</source>
        <translation>缩放到所选(&amp;S)</translation>
    </message>
    <message>
        <source>Up one &amp;level</source>
        <translation>返回上一级(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Whole cluster</source>
        <translation>整个集群(&amp;W)</translation>
    </message>
    <message>
        <source>Traffic: %1</source>
        <translation>流量：%1</translation>
    </message>
    <message>
        <source>Change traffic</source>
        <translation>修改流量</translation>
    </message>
    <message>
        <source>Traffic matrix</source>
        <translation>流量矩阵</translation>
    </message>
    <message>
        <source>This matrix does not say what its numbers are. Their unit:</source>
        <translation>此矩阵未说明其数字的含义。请选择单位：</translation>
    </message>
    <message>
        <source>Read %1 from %2 (%3).</source>
        <translation>已从 %2 读取 %1（%3）。</translation>
    </message>
    <message>
        <source>Open a list of flows, a matrix or an htsim file</source>
        <translation>打开流列表、矩阵或 htsim 文件</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>No traffic crosses the fabric here. Add some on the Traffic page.</source>
        <translation>此处没有流量经过网络。请在“流量”页添加。</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>Pages of the side panel</source>
        <translation>侧栏的页面</translation>
    </message>
    <message>
        <source>Show the view &quot;%1&quot;</source>
        <translation>显示视图“%1”</translation>
    </message>
    <message>
        <source>Open rece&amp;nt</source>
        <translation>最近打开(&amp;N)</translation>
    </message>
    <message>
        <source>the file is no longer there, and has been taken off the list</source>
        <translation>该文件已不存在，已从列表中移除</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Names and commands</source>
        <translation>名称与命令</translation>
    </message>
    <message>
        <source>No command has these words</source>
        <translation>没有匹配的命令</translation>
    </message>
    <message>
        <source>Presentation – Closeup</source>
        <translation>演示 – Closeup</translation>
    </message>
    <message>
        <source>Degrade…</source>
        <translation>降速…</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>缩放到所选</translation>
    </message>
    <message>
        <source>Whole cluster</source>
        <translation>整个集群</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>下一个视图</translation>
    </message>
    <message>
        <source>Previous view</source>
        <translation>上一个视图</translation>
    </message>
    <message>
        <source>Back to this view</source>
        <translation>回到此视图</translation>
    </message>
    <message>
        <source>First view</source>
        <translation>第一个视图</translation>
    </message>
    <message>
        <source>Last view</source>
        <translation>最后一个视图</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>V goes back to the view · Ctrl+Z undoes</source>
        <translation>V 回到视图 · Ctrl+Z 撤销</translation>
    </message>
    <message>
        <source>→ next · ← back · click a switch and press F to fail it · right-click for more · Esc ends</source>
        <translation>→ 下一页 · ← 上一页 · 单击交换机后按 F 使其故障 · 右键查看更多 · Esc 结束</translation>
    </message>
    <message>
        <source>.html or .pdf; the CSV files and the scenario go beside it</source>
        <translation>.html 或 .pdf；CSV 文件和场景文件写在其旁</translation>
    </message>
    <message>
        <source>The report&apos;s title, such as a ticket&apos;s</source>
        <translation>报告的标题，例如工单标题</translation>
    </message>
    <message>
        <source>Your own words, to stand at the top</source>
        <translation>你自己的说明，显示在报告开头</translation>
    </message>
    <message>
        <source>Zoom the pictures to a container, a server, a switch or a link</source>
        <translation>将图片缩放到某个单元、服务器、交换机或链路</translation>
    </message>
    <message>
        <source>Include a Monte Carlo study of N samples</source>
        <translation>附上 N 个样本的蒙特卡洛评估</translation>
    </message>
    <message>
        <source>Include the order of repairs</source>
        <translation>附上修复顺序</translation>
    </message>
    <message>
        <source>Start from a saved view, by its number or title</source>
        <translation>从已保存的视图开始，以编号或标题指定</translation>
    </message>
    <message>
        <source>each saved view has failures of its own, so --fail and --degrade would do nothing</source>
        <translation>每个已保存的视图都有自己的故障，因此 --fail 和 --degrade 不起作用</translation>
    </message>
    <message>
        <source>a scenario&apos;s name must end in .closeup</source>
        <translation>场景文件名必须以 .closeup 结尾</translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>Save the scenario with its views, as .closeup</source>
        <translation>将场景连同其视图保存为 .closeup</translation>
    </message>
    <message>
        <source>Print the saved views with their figures; with none, make a tour of the fabric</source>
        <translation>输出已保存的视图及其数字；没有视图时，为网络生成导览</translation>
    </message>
    <message>
        <source>unroutable</source>
        <translation>不可达</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fail</source>
        <comment>not pass</comment>
        <translation>不通过</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>leave up</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>recovers</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>hangs</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>congestion</source>
        <translation>拥塞</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>风暴</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>依赖环</translation>
    </message>
    <message>
        <source>the rows have fewer cells than the header&apos;s %1</source>
        <translation>各行的单元格数少于表头的 %1 个</translation>
    </message>
    <message>
        <source>the table lists no part</source>
        <translation>表中没有列出任何部件</translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation>无法写入该文件夹</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>What was failed</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Nothing is down or degraded.</source>
        <translation>没有任何中断或降速。</translation>
    </message>
    <message>
        <source>Down or degraded before: %1</source>
        <translation>此前已中断或降速：%1</translation>
    </message>
    <message>
        <source>Failed, repaired or storming during the simulation: %1</source>
        <translation>仿真期间发生故障、被修复或发起风暴的对象：%1</translation>
    </message>
    <message>
        <source>Pauses were not simulated.</source>
        <translation>未仿真暂停。</translation>
    </message>
    <message>
        <source>Who is hurt</source>
        <translation>影响范围</translation>
    </message>
    <message>
        <source>Load before</source>
        <translation>之前的负载</translation>
    </message>
    <message>
        <source>Load after</source>
        <translation>之后的负载</translation>
    </message>
    <message>
        <source>The hottest links</source>
        <translation>最繁忙的链路</translation>
    </message>
    <message>
        <source>The scenario has no jobs.</source>
        <translation>场景中没有作业。</translation>
    </message>
    <message>
        <source>Step times are estimates. &quot;Failures&quot; is the slowdown against the healthy fabric, and &quot;Neighbours&quot; that against running alone.</source>
        <translation>单步耗时为估算值。“故障”是相对于无故障网络的减速，“相邻作业”是相对于单独运行的减速。</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>评估：%1</translation>
    </message>
    <message>
        <source>It started from the healthy fabric.</source>
        <translation>该评估基于无故障的网络。</translation>
    </message>
    <message>
        <source>It started with these down or degraded: %1.</source>
        <translation>评估开始时，以下对象已中断或降速：%1。</translation>
    </message>
    <message>
        <source>Every figure comes from a model, not from a measurement.</source>
        <translation>所有数字均来自模型，并非实测。</translation>
    </message>
    <message>
        <source>Files beside this report</source>
        <translation>报告附带的文件</translation>
    </message>
    <message>
        <source>The CSV files hold every row at full precision. The scenario file opens in Closeup, and gives these figures again.</source>
        <translation>CSV 文件以完整精度保存了每一行。场景文件可在 Closeup 中打开，并重现这些数字。</translation>
    </message>
    <message>
        <source>In brief</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>a note is pinned to one element, and &quot;%1&quot; names %2</source>
        <translation>批注只能固定到一个对象，而“%1”指代了 %2</translation>
    </message>
    <message>
        <source>a power such as 9, 4.5 W or 1.2 kW</source>
        <translation>功率（例如 9、4.5 W 或 1.2 kW）</translation>
    </message>
    <message>
        <source>a price such as 450 or $1,250.50</source>
        <translation>价格（例如 450 或 $1,250.50）</translation>
    </message>
    <message>
        <source>a row is longer than the limit of %1 characters</source>
        <translation>某行的长度超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>NIC links</source>
        <translation>网卡链路数</translation>
    </message>
    <message>
        <source>Mean NIC link</source>
        <translation>网卡链路平均速率</translation>
    </message>
    <message>
        <source>All NIC links together</source>
        <translation>网卡链路总带宽</translation>
    </message>
    <message>
        <source>NVLink of one GPU</source>
        <translation>单个 GPU 的 NVLink</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>上行链路数</translation>
    </message>
    <message>
        <source>Mean uplink</source>
        <translation>上行链路平均速率</translation>
    </message>
    <message>
        <source>All uplinks together</source>
        <translation>上行总带宽</translation>
    </message>
    <message>
        <source>Downlinks</source>
        <translation>下行链路数</translation>
    </message>
    <message>
        <source>All downlinks together</source>
        <translation>下行总带宽</translation>
    </message>
    <message>
        <source>NIC capacity ÷ uplink capacity</source>
        <translation>网卡容量 ÷ 上行容量</translation>
    </message>
    <message>
        <source>Expected share of a full load that ECMP gets up</source>
        <translation>满载时 ECMP 预计能送上去的比例</translation>
    </message>
    <message>
        <source>The same, with NICs as fast as the uplinks</source>
        <translation>同上，但网卡与上行链路同速</translation>
    </message>
    <message>
        <source>No link leads further up.</source>
        <translation>再往上没有链路。</translation>
    </message>
    <message>
        <source>Its NICs can send {here.all_nics_gbps}, and its {here.uplinks} uplinks carry {here.all_uplinks_gbps}: a ratio of {here.oversubscription}:1.</source>
        <translation>其网卡共可发送 {here.all_nics_gbps}，{here.uplinks} 条上行链路可承载 {here.all_uplinks_gbps}：收敛比为 {here.oversubscription}:1。</translation>
    </message>
    <message>
        <source>%1 are joined by {switches} switches and {links} links.</source>
        <translation>%1，由 {switches} 台交换机和 {links} 条链路互联。</translation>
    </message>
    <message>
        <source>Each row of the map is a tier of switches, and each cell below them an endpoint.</source>
        <translation>拓扑图中的每一行是一层交换机，其下的每个格子是一个端点。</translation>
    </message>
    <message>
        <source>This server has {here.nics} links of {here.nic_gbps} into the fabric.</source>
        <translation>这台服务器通过 {here.nics} 条 {here.nic_gbps} 的链路接入网络。</translation>
    </message>
    <message>
        <source>Among themselves its {here.endpoints} GPUs use NVLink, modelled at {here.nvlink_gbps} each, and never touch the fabric.</source>
        <translation>它的 {here.endpoints} 个 GPU 之间使用 NVLink（模型中每个为 {here.nvlink_gbps}），完全不经过网络。</translation>
    </message>
    <message>
        <source>A server: %1</source>
        <translation>一台服务器：%1</translation>
    </message>
    <message>
        <source>This switch serves {here.nics} NICs of {here.nic_gbps}.</source>
        <translation>这台交换机接入 {here.nics} 张 {here.nic_gbps} 的网卡。</translation>
    </message>
    <message>
        <source>It is a rail: it takes the same NIC of each of {here.servers} servers, so those GPUs are one switch apart.</source>
        <translation>它构成一条轨道：{here.servers} 台服务器上同一位置的网卡都接在这里，因此这些 GPU 之间只隔一台交换机。</translation>
    </message>
    <message>
        <source>A ToR: %1</source>
        <translation>一台 ToR：%1</translation>
    </message>
    <message>
        <source>A group: %1</source>
        <translation>一个组：%1</translation>
    </message>
    <message>
        <source>This group holds %1. ToRs: {here.tors}.</source>
        <translation>这个组有 %1，ToR 共 {here.tors} 台。</translation>
    </message>
    <message>
        <source>A block: %1</source>
        <translation>一个 Block：%1</translation>
    </message>
    <message>
        <source>This block holds %1. ToRs: {here.tors}; spines: {here.spines}.</source>
        <translation>这个 Block 有 %1，ToR 共 {here.tors} 台，Spine 共 {here.spines} 台。</translation>
    </message>
    <message>
        <source>A pod: %1</source>
        <translation>一个 Pod：%1</translation>
    </message>
    <message>
        <source>This pod holds %1. ToRs: {here.tors}; spines: {here.spines}.</source>
        <translation>这个 Pod 有 %1，ToR 共 {here.tors} 台，Spine 共 {here.spines} 台。</translation>
    </message>
    <message>
        <source>The top tier</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>%1 switch stands at the top.</source>
        <translation>顶层有 %1 台交换机。</translation>
    </message>
    <message>
        <source>%1 switches stand at the top.</source>
        <translation>顶层有 %1 台交换机。</translation>
    </message>
    <message>
        <source>The {here.downlinks} links to the tiers below carry {here.all_downlinks_gbps} each way.</source>
        <translation>通往下层的 {here.downlinks} 条链路，每个方向可承载 {here.all_downlinks_gbps}。</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>加上负载</translation>
    </message>
    <message>
        <source>Each endpoint sends to one other, drawn at random, as fast as it can.</source>
        <translation>每个端点以最快速度向随机选出的另一个端点发送。</translation>
    </message>
    <message>
        <source>This is the scenario&apos;s own traffic.</source>
        <translation>这是场景自身的流量。</translation>
    </message>
    <message>
        <source>At fair shares the fabric delivers {delivered_gbps} of the {offered_gbps} offered. Saturated links: {saturated_links}.</source>
        <translation>按公平份额，发送量为 {offered_gbps}，网络送达了 {delivered_gbps}。饱和链路：{saturated_links} 条。</translation>
    </message>
    <message>
        <source>A switch fails: %1</source>
        <translation>一台交换机故障：%1</translation>
    </message>
    <message>
        <source>Against the healthy fabric, bisection goes from {healthy.bisection_gbps} to {bisection_gbps}, and delivered traffic from {healthy.delivered_gbps} to {delivered_gbps}. Endpoints cut off: {endpoints_cut_off}.</source>
        <translation>与无故障时相比，对分带宽从 {healthy.bisection_gbps} 变为 {bisection_gbps}，送达流量从 {healthy.delivered_gbps} 变为 {delivered_gbps}。失联端点：{endpoints_cut_off} 个。</translation>
    </message>
    <message>
        <source>Many send to one</source>
        <translation>多打一</translation>
    </message>
    <message>
        <source>Over a light background, %1 endpoints send to one. With PFC alone, a full buffer pauses the link that feeds it, and that can spread upstream. Simulated: {paused_links} links are paused, and {victim_flows} other flows held back.</source>
        <translation>在较轻的背景流量之上，%1 个端点向同一个端点发送。仅有 PFC 时，缓存填满就会暂停向它送流的链路，并可能向上游扩散。仿真结果：{paused_links} 条链路被暂停，另有 {victim_flows} 条流受到拖累。</translation>
    </message>
    <message>
        <source>The receiver</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>this scenario has no saved views</source>
        <translation>此场景没有已保存的视图</translation>
    </message>
    <message>
        <source>there is no view &quot;%1&quot;: give a number from 1 to %2, or a title such as &quot;%3&quot;</source>
        <translation>没有视图“%1”：请给出 1 至 %2 的编号，或“%3”这样的标题</translation>
    </message>
    <message>
        <source>&quot;Before&quot; is the pinned baseline.</source>
        <translation>“之前”指固定的基线。</translation>
    </message>
    <message>
        <source>&quot;Before&quot; is the same scenario with nothing failed.</source>
        <translation>“之前”指没有任何故障的同一场景。</translation>
    </message>
    <message>
        <source>&quot;Before&quot; is the fabric as it is now, and &quot;after&quot; has all of the drain out at once.</source>
        <translation>“之前”指网络的当前状态，“之后”指一次全部下线后的状态。</translation>
    </message>
    <message>
        <source>the hostlists have more than the limit of %1 names, repeats included</source>
        <translation>主机列表的名称数（含重复）超过了上限 %1</translation>
    </message>
    <message>
        <source>the hostlists together have more names than the limit of %1</source>
        <translation>各主机列表的名称总数超过了上限 %1</translation>
    </message>
    <message>
        <source>What the flap does</source>
        <translation>闪断的影响</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>读取的内容</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes the next time that Closeup starts.</source>
        <translation>语言将在下次启动 Closeup 时生效。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>若程序崩溃，未保存的工作将会丢失：%1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>Closeup ended without saving the changes to “%1”.</source>
        <translation>Closeup 上次退出时未保存对“%1”的更改。</translation>
    </message>
    <message>
        <source>It kept a copy, from %1.</source>
        <translation>已保留一份 %1 的副本。</translation>
    </message>
    <message>
        <source>Older copies, under File › Recover unsaved work: %1.</source>
        <translation>另有 %1 份更早的副本，见“文件 › 恢复未保存的工作”。</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>The work is recovered, and not yet saved.</source>
        <translation>工作已恢复，但尚未保存。</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved work…</source>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>Welcome to Closeup</source>
        <translation>欢迎使用 Closeup</translation>
    </message>
    <message>
        <source>The map is live. Click a switch and press F to see who is hurt.</source>
        <translation>拓扑图可直接操作：单击交换机，按 F 看谁受影响。</translation>
    </message>
    <message>
        <source>Take the MegaScale tour</source>
        <translation>观看 MegaScale 导览</translation>
    </message>
    <message>
        <source>From one server to 12,288 GPUs</source>
        <translation>从一台服务器到 12,288 个 GPU</translation>
    </message>
    <message>
        <source>Or drop a file here: a cabling list, an ibnetdiscover dump, DOT, GraphML, a scenario…</source>
        <translation>也可将文件拖放到这里：布线表、ibnetdiscover 输出、DOT、GraphML、场景…</translation>
    </message>
    <message>
        <source>Open your own fabric…</source>
        <translation>打开你的网络…</translation>
    </message>
    <message>
        <source>Design one…</source>
        <translation>设计网络…</translation>
    </message>
    <message>
        <source>Show this page at start</source>
        <translation>启动时显示此页</translation>
    </message>
    <message>
        <source>Help › Welcome page brings it back.</source>
        <translation>可通过“帮助 › 欢迎页”再次打开。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>&amp;Welcome page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>One PDF deck (*.pdf)</source>
        <translation>单个 PDF 幻灯片 (*.pdf)</translation>
    </message>
    <message>
        <source>Numbered PNG pictures (*.png)</source>
        <translation>带编号的 PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Numbered SVG drawings (*.svg)</source>
        <translation>带编号的 SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>&amp;Present from the first view</source>
        <translation>从第一个视图开始演示(&amp;P)</translation>
    </message>
    <message>
        <source>Present from the &amp;current view</source>
        <translation>从当前视图开始演示(&amp;C)</translation>
    </message>
    <message>
        <source>Ne&amp;xt view</source>
        <translation>下一个视图(&amp;X)</translation>
    </message>
    <message>
        <source>P&amp;revious view</source>
        <translation>上一个视图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save this view…</source>
        <translation>保存此视图(&amp;S)…</translation>
    </message>
    <message>
        <source>Pin a &amp;note to the selection…</source>
        <translation>为所选对象添加批注(&amp;N)…</translation>
    </message>
    <message>
        <source>Sho&amp;w notes on the map</source>
        <translation>在拓扑图上显示批注(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Make a tour of this fabric</source>
        <translation>为此网络生成导览(&amp;M)</translation>
    </message>
    <message>
        <source>Take the MegaScale &amp;tour</source>
        <translation>观看 MegaScale 导览(&amp;T)</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>假如…？</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>假如：%1</translation>
    </message>
    <message>
        <source>Keep the traffic, jobs and settings in this view too</source>
        <translation>同时在此视图中保存流量、作业和设置</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>%1 的批注</translation>
    </message>
    <message>
        <source>Show it only in the view &quot;%1&quot;</source>
        <translation>仅在视图“%1”中显示</translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>编辑批注</translation>
    </message>
    <message>
        <source>Pin a note</source>
        <translation>添加批注</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存此视图</translation>
    </message>
    <message>
        <source>Save a view</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>A study&apos;s overlay is not saved, so the view shows the usual one.</source>
        <translation>评估的图层不会被保存，因此视图将显示常规图层。</translation>
    </message>
    <message>
        <source>Edit the view</source>
        <translation>编辑视图</translation>
    </message>
    <message>
        <source>Edit a view</source>
        <translation>编辑视图</translation>
    </message>
    <message>
        <source>Update a view</source>
        <translation>更新视图</translation>
    </message>
    <message>
        <source>Move a view</source>
        <translation>移动视图</translation>
    </message>
    <message>
        <source>Remove a view</source>
        <translation>移除视图</translation>
    </message>
    <message>
        <source>Make a tour</source>
        <translation>生成导览</translation>
    </message>
    <message>
        <source>Remove a note</source>
        <translation>移除批注</translation>
    </message>
    <message>
        <source>Quote a figure</source>
        <translation>引用数字</translation>
    </message>
    <message>
        <source>A quoted figure follows the model, and so never goes out of date</source>
        <translation>引用的数字随模型更新，因此不会过期</translation>
    </message>
    <message>
        <source>As the scenario stands</source>
        <translation>按场景的当前状况</translation>
    </message>
    <message>
        <source>With nothing failed</source>
        <translation>无故障时</translation>
    </message>
    <message>
        <source>Of the whole fabric</source>
        <translation>整个网络</translation>
    </message>
    <message>
        <source>Of the selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>解说词</translation>
    </message>
    <message>
        <source>Caption: what should the room see here?</source>
        <translation>解说词：希望听众在这里看到什么？</translation>
    </message>
    <message>
        <source>It reads: %1</source>
        <translation>显示为：%1</translation>
    </message>
    <message>
        <source>The change in load</source>
        <translation>负载的变化</translation>
    </message>
    <message>
        <source>PFC pauses after (simulated)</source>
        <translation>之后的 PFC 暂停（仿真）</translation>
    </message>
    <message>
        <source>PFC pauses (simulated)</source>
        <translation>PFC 暂停（仿真）</translation>
    </message>
    <message>
        <source>a report&apos;s name must end in .html or .pdf</source>
        <translation>报告的文件名必须以 .html 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>Made with Closeup %1 on %2 UTC</source>
        <translation>由 Closeup %1 生成于 %2 UTC</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>附言</translation>
    </message>
    <message>
        <source>Pictures of what is in view, not of the whole cluster</source>
        <translation>图片只显示当前视野，而不是整个集群</translation>
    </message>
    <message>
        <source>The drain, which &quot;before&quot; and &quot;after&quot; then show</source>
        <translation>下线评估（“之前”和“之后”将显示下线前后）</translation>
    </message>
    <message>
        <source>To include a drain, a sweep or another study, run it first, from the Analyse menu.</source>
        <translation>要附上下线评估、故障遍历或其他评估，请先从“分析”菜单运行。</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Write a re&amp;port…</source>
        <translation>撰写报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>数值 %1</translation>
    </message>
    <message>
        <source>An export is still being written. The window will close when it is done.</source>
        <translation>仍有导出内容正在写入，完成后窗口将关闭。</translation>
    </message>
    <message>
        <source>Close without it</source>
        <translation>不等待，直接关闭</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>Go into something</source>
        <translation>进入某个对象</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>双击、Enter</translation>
    </message>
    <message>
        <source>What can be done with it</source>
        <translation>查看可用的操作</translation>
    </message>
    <message>
        <source>In a table</source>
        <translation>在表格中</translation>
    </message>
    <message>
        <source>&amp;Move the selection</source>
        <translation>移动所选(&amp;M)</translation>
    </message>
    <message>
        <source>To the previous one of its kind</source>
        <translation>到上一个同类对象</translation>
    </message>
    <message>
        <source>To the next one of its kind</source>
        <translation>到下一个同类对象</translation>
    </message>
    <message>
        <source>Up, along a link</source>
        <translation>沿链路向上</translation>
    </message>
    <message>
        <source>Down, along a link or into a container</source>
        <translation>沿链路向下，或进入单元</translation>
    </message>
    <message>
        <source>Out to its container</source>
        <translation>退到所属单元</translation>
    </message>
    <message>
        <source>&amp;Go to page</source>
        <translation>转到页面(&amp;G)</translation>
    </message>
    <message>
        <source>Focus the &amp;next pane</source>
        <translation>焦点移到下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>Focus the previous pane</source>
        <translation>焦点移到上一个窗格</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Export as slides…</source>
        <translation>导出为幻灯片…</translation>
    </message>
    <message>
        <source>None. Select anything on the map, and press N to pin a note to it.</source>
        <translation>无。在拓扑图上选中任意对象，按 N 即可为其添加批注。</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>保存此视图…</translation>
    </message>
    <message>
        <source>Take the camera, overlay, failures and selection as they are now</source>
        <translation>采用当前的视野、图层、故障和所选对象</translation>
    </message>
    <message>
        <source>Move the view up</source>
        <translation>上移视图</translation>
    </message>
    <message>
        <source>Move the view down</source>
        <translation>下移视图</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>编辑批注…</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>移除批注</translation>
    </message>
    <message>
        <source>The scenario is no longer as in this view. Click the view to go back to it, or Update to keep the change.</source>
        <translation>场景已与此视图不同。单击该视图可返回，单击“更新”可保留改动。</translation>
    </message>
    <message>
        <source>%1 did not finish within the simulated %2; the simulated rate is the mean until then.</source>
        <translation>%1未能在仿真的 %2 内完成；仿真速率为截至该时刻的均值。</translation>
    </message>
    <message>
        <source>up</source>
        <comment>a direction</comment>
        <translation>上行</translation>
    </message>
    <message>
        <source>down</source>
        <comment>a direction</comment>
        <translation>下行</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a drain</comment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>how many are taken out</comment>
        <translation>下线数</translation>
    </message>
    <message>
        <source>Part</source>
        <comment>of a step</comment>
        <translation>组成</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>pinned to the map</comment>
        <translation>批注</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>%1 cabling problem</source>
        <translation>%1 个布线问题</translation>
    </message>
    <message>
        <source>%1 cabling problems</source>
        <translation>%1 个布线问题</translation>
    </message>
    <message>
        <source>Copied the chart.</source>
        <translation>已复制图表。</translation>
    </message>
    <message>
        <source>Copy or export this chart</source>
        <translation>复制或导出此图表</translation>
    </message>
    <message>
        <source>The scenario has changed since.</source>
        <translation>场景此后已有改动。</translation>
    </message>
    <message>
        <source>Compare this design</source>
        <translation>对比此设计</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Timing it…</source>
        <translation>正在计算耗时…</translation>
    </message>
    <message>
        <source>Replace its damaged servers, and move no other</source>
        <translation>只替换受损的服务器，其余不动</translation>
    </message>
    <message>
        <source>The peak queue passes the buffer of %1, since a pause takes two steps of the simulation to act. Read it as a full buffer.</source>
        <translation>队列峰值超过了 %1 的缓存，因为暂停要经过两个仿真步长才生效。应理解为缓存已满。</translation>
    </message>
    <message>
        <source>port %1 on %2</source>
        <translation>%2 的端口 %1</translation>
    </message>
    <message>
        <source>Holds back</source>
        <translation>拖慢的作业</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>%1 entries are left out, since they do not fit the new fabric. The first: %2</source>
        <translation>有 %1 项不适用于新网络，已舍弃。第一项：%2</translation>
    </message>
    <message>
        <source>Nothing has failed at the start; timed events follow in the simulation.</source>
        <translation>开始时没有任何故障；定时事件将在仿真期间发生。</translation>
    </message>
    <message>
        <source>all-to-all traffic</source>
        <translation>All-to-all 流量</translation>
    </message>
    <message>
        <source>%1 is stopped.</source>
        <translation>%1 已停止。</translation>
    </message>
    <message>
        <source>%1 waits for a hash collision.</source>
        <translation>%1 被哈希冲突拖慢。</translation>
    </message>
    <message>
        <source>%1 waits for a hash collision in its %2 phase.</source>
        <translation>%1 在 %2 阶段被哈希冲突拖慢。</translation>
    </message>
    <message>
        <source>Move %1: %2, with %3.</source>
        <translation>迁移 %1：%2，使用 %3。</translation>
    </message>
    <message>
        <source>Replace only %1, with %2: %3.</source>
        <translation>只替换 %1，换用%2：%3。</translation>
    </message>
    <message>
        <source>On %1 it would not run.</source>
        <translation>在 %1 上将无法运行。</translation>
    </message>
    <message>
        <source>On %1 a step would take %2.</source>
        <translation>在 %1 上单步耗时将为 %2。</translation>
    </message>
    <message>
        <source>The other jobs keep their step times.</source>
        <translation>其他作业的单步耗时不变。</translation>
    </message>
    <message>
        <source>That is %1 too few.</source>
        <translation>还差 %1。</translation>
    </message>
    <message>
        <source>Removing any one of these jobs would make room: %1.</source>
        <translation>移除以下任一作业即可腾出空间：%1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The culprits belong to %1.</source>
        <translation>肇事流属于 %1。</translation>
    </message>
    <message>
        <source>The victims belong to %1.</source>
        <translation>受害流属于 %1。</translation>
    </message>
    <message>
        <source>Where the worst pauses start: %1</source>
        <translation>最严重的暂停起于：%1</translation>
    </message>
    <message>
        <source>%1 path</source>
        <translation>%1 条路径</translation>
    </message>
    <message>
        <source>%1 paths</source>
        <translation>%1 条路径</translation>
    </message>
    <message>
        <source>%1 endpoint</source>
        <translation>%1 个端点</translation>
    </message>
    <message>
        <source>%1 endpoints</source>
        <translation>%1 个端点</translation>
    </message>
    <message>
        <source>%1 slows by %2, over %3</source>
        <translation>%1 变慢 %2，超过 %3</translation>
    </message>
    <message>
        <source>bisection falls to %1, and the limit is %2</source>
        <translation>对分带宽降至 %1，限值为 %2</translation>
    </message>
    <message>
        <source>delivered bandwidth falls to %1, and the limit is %2</source>
        <translation>送达带宽降至 %1，限值为 %2</translation>
    </message>
    <message>
        <source>%1 slows by %2, and the limit is %3</source>
        <translation>%1 变慢 %2，限值为 %3</translation>
    </message>
    <message>
        <source>Most slowed job</source>
        <translation>减速最多的作业</translation>
    </message>
    <message>
        <source>Closest call</source>
        <translation>最接近限值的情形</translation>
    </message>
    <message>
        <source>step time of %1 %2</source>
        <translation>%1 的单步耗时 %2</translation>
    </message>
    <message>
        <source>the nearest spares</source>
        <translation>最近的备机</translation>
    </message>
    <message>
        <source>spares that stand together</source>
        <translation>位置集中的备机</translation>
    </message>
    <message>
        <source>spares under ToRs that no other job uses</source>
        <translation>没有其他作业的 ToR 下的备机</translation>
    </message>
    <message>
        <source>Their sizes differ: %1.</source>
        <translation>它们的规模不同：%1。</translation>
    </message>
    <message>
        <source>A new design…</source>
        <translation>新设计…</translation>
    </message>
    <message>
        <source>Try more queue pairs</source>
        <translation>尝试更多队列对</translation>
    </message>
    <message>
        <source>Try queue pairs</source>
        <translation>尝试队列对</translation>
    </message>
    <message>
        <source>Looking for collisions…</source>
        <translation>正在查找冲突…</translation>
    </message>
    <message>
        <source>NCCL_IB_TIMEOUT %1, NCCL_IB_RETRY_CNT %2. The vertical line is a flap of %3.</source>
        <translation>NCCL_IB_TIMEOUT %1，NCCL_IB_RETRY_CNT %2。竖线表示 %3 的闪断。</translation>
    </message>
    <message>
        <source>The simulated rate, and the fair share</source>
        <translation>仿真速率与公平份额</translation>
    </message>
    <message>
        <source>Click a phase to see the link that holds it back.</source>
        <translation>单击某个阶段可查看其瓶颈链路。</translation>
    </message>
    <message>
        <source>Slowdown from neighbours: %1. Alone, a step would take %2.</source>
        <translation>相邻作业造成的减速：%1。单独运行时单步耗时为 %2。</translation>
    </message>
    <message>
        <source>Show the link</source>
        <translation>显示该链路</translation>
    </message>
    <message>
        <source>Suggest spares</source>
        <translation>推荐备机</translation>
    </message>
    <message>
        <source>Without a job: %1.</source>
        <translation>空闲：%1。</translation>
    </message>
    <message>
        <source>Copy hostlist</source>
        <translation>复制主机列表</translation>
    </message>
    <message>
        <source>Copied the servers as a Slurm hostlist.</source>
        <translation>已将这些服务器复制为 Slurm 主机列表。</translation>
    </message>
    <message>
        <source>Right-click, Shift+F10</source>
        <translation>右键单击、Shift+F10</translation>
    </message>
    <message>
        <source>Open the &amp;context menu</source>
        <translation>打开上下文菜单(&amp;C)</translation>
    </message>
    <message>
        <source>The limits: at least %1 of the present bisection and %2 of the delivered bandwidth; at most %3 more step time, %4 endpoints cut off and %5 jobs stopped.</source>
        <translation>限值：至少保留当前对分带宽的 %1 和送达带宽的 %2；单步耗时最多增加 %3，最多 %4 个端点失联、%5 个作业停止。</translation>
    </message>
    <message>
        <source>Also, %1 must hold.</source>
        <translation>此外还须满足 %1。</translation>
    </message>
    <message>
        <source>What is taken out</source>
        <translation>下线对象</translation>
    </message>
    <message>
        <source>Drain of %1</source>
        <translation>%1 下线评估</translation>
    </message>
    <message>
        <source>spares that carry no other traffic</source>
        <translation>不承载其他流量的备机</translation>
    </message>
    <message>
        <source>Optional, such as the name of a ticket</source>
        <translation>可选，例如工单名称</translation>
    </message>
    <message>
        <source>Fewer findings</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>All %1 findings</source>
        <translation>全部 %1 条结论</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>%1 is no known encoding; try UTF-8, UTF-16LE, GB18030 or Windows-1252</source>
        <translation>%1 不是已知的编码；请试试 UTF-8、UTF-16LE、GB18030 或 Windows-1252</translation>
    </message>
    <message>
        <source>Showing this case. Undo takes it back.</source>
        <translation>正在显示此用例。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Click to see this case on the map.</source>
        <translation>点击可在拓扑图上查看此用例。</translation>
    </message>
    <message>
        <source>Write each table as CSV</source>
        <translation>将每个表写为 CSV</translation>
    </message>
    <message>
        <source>Write each table, and summary.csv, as CSV</source>
        <translation>将每个表写为 CSV，并写出 summary.csv</translation>
    </message>
    <message>
        <source>Print this many rows of each long table</source>
        <translation>每个长表打印的行数</translation>
    </message>
    <message>
        <source>The encoding of the text files, such as GB18030 (detected)</source>
        <translation>文本文件的编码，如 GB18030（自动检测）</translation>
    </message>
    <message>
        <source>For messages and pictures; without it, commands speak English</source>
        <translation>消息和图片的语言；不指定时命令使用英语</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>%1 has no settings</source>
        <translation>%1 没有可设置的项</translation>
    </message>
    <message>
        <source>%1 needs the setting %2</source>
        <translation>%1 需要设置 %2</translation>
    </message>
    <message>
        <source>%1 is included twice</source>
        <translation>%1 被包含了两次</translation>
    </message>
    <message>
        <source>Include a sweep</source>
        <translation>包含故障遍历</translation>
    </message>
    <message>
        <source>The jobs&apos; load to show and simulate</source>
        <translation>要显示和仿真的作业负载</translation>
    </message>
    <message>
        <source>Simulate congestion; none is PFC alone</source>
        <translation>仿真拥塞；none 表示仅 PFC</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>The ten measures, healthy and with the failures.</source>
        <translation>十项指标：无故障时与当前故障下。</translation>
    </message>
    <message>
        <source>Take the ten measures of a fabric, beside their healthy values</source>
        <translation>计算网络的十项指标，并与无故障时的值对照</translation>
    </message>
    <message>
        <source>Which congestion control does best? This simulates the scenario under PFC alone, DCQCN, Swift and the hybrid. Click a row to see it on the map.</source>
        <translation>哪种拥塞控制效果最好？这里分别在仅 PFC、DCQCN、Swift 和混合算法下仿真此场景。点击某一行可在拓扑图上查看。</translation>
    </message>
    <message>
        <source>The further failure to survive; links include switches</source>
        <translation>须能承受的额外故障；link 也包括交换机</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Fail a growing share of some parts; trunks are the links between switches</source>
        <translation>让某类部件按递增比例故障；trunks 指交换机之间的链路</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>直至</translation>
    </message>
    <message>
        <source>Steps of the curve</source>
        <translation>曲线的步数</translation>
    </message>
    <message>
        <source>How many (%1; for a curve, %2 at each step)</source>
        <translation>样本数（%1；曲线则每步 %2）</translation>
    </message>
    <message>
        <source>What a job loses to an interruption</source>
        <translation>一次中断给作业造成的时间损失</translation>
    </message>
    <message>
        <source>What to win back first</source>
        <translation>优先恢复的目标</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>What to fail in turn</source>
        <translation>依次设为故障的对象</translation>
    </message>
    <message>
        <source>How many pairs a guided search tries</source>
        <translation>引导式搜索尝试的组合数</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>Time paused once settled</source>
        <translation>稳定后的暂停时间占比</translation>
    </message>
    <message>
        <source>%1, fair share</source>
        <translation>%1（公平份额）</translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation>%1（仿真）</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>SDR, DDR and QDR links have their nominal speed, of which 80 % carries data.</source>
        <translation>SDR、DDR 和 QDR 链路按标称速率计，其中 80 % 用于承载数据。</translation>
    </message>
    <message>
        <source>The error rates of %1 links are ignored.</source>
        <translation>已忽略 %1 条链路的误码率。</translation>
    </message>
    <message>
        <source>The file&apos;s speeds state no unit, and were read as %1.</source>
        <translation>文件中的速率未注明单位，已按 %1 读取。</translation>
    </message>
    <message>
        <source>The file gives no speed for %1 host link: %2 is assumed.</source>
        <translation>文件未给出 %1 条主机链路的速率：假定为 %2。</translation>
    </message>
    <message>
        <source>The file gives no speed for %1 host links: %2 is assumed.</source>
        <translation>文件未给出 %1 条主机链路的速率：假定为 %2。</translation>
    </message>
    <message>
        <source>The file gives membership, not cabling: one link stands for all the cables between two switches, so hash collisions and the loss of single cables do not show.</source>
        <translation>文件给出的是从属关系而非布线：一条链路代表两台交换机之间的全部线缆，因此无法体现哈希冲突和单根线缆的故障。</translation>
    </message>
    <message>
        <source>Uplinks are sized for an assumed oversubscription of %1:1 at every switch.</source>
        <translation>上行链路的速率按每台交换机 %1:1 的假定收敛比确定。</translation>
    </message>
    <message>
        <source>%1 of them are held to the limit of %2 for a link.</source>
        <translation>其中 %1 条受单条链路 %2 的上限限制。</translation>
    </message>
    <message>
        <source>The file gives no speed for %1 link between switches: %2 is assumed.</source>
        <translation>文件未给出 %1 条交换机间链路的速率：假定为 %2。</translation>
    </message>
    <message>
        <source>The file gives no speed for %1 links between switches: %2 is assumed.</source>
        <translation>文件未给出 %1 条交换机间链路的速率：假定为 %2。</translation>
    </message>
    <message>
        <source>Every cable is listed in both directions; each pair was taken as one cable.</source>
        <translation>每根线缆都按两个方向各列了一次；每一对已计为一根线缆。</translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation>导入自：%1</translation>
    </message>
    <message>
        <source>The listed flows name endpoints of another fabric, so they are placed by index.</source>
        <translation>所列的流引用的是另一个网络的端点，因此按序号对应。</translation>
    </message>
    <message>
        <source>the encoding cannot be told, or this is not text; name it with --encoding, or save the file as UTF-8</source>
        <translation>无法判断编码，或者这不是文本；请用 --encoding 指定，或将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>the text is damaged or cut off here, or is not %1; name its encoding with --encoding, or save it as UTF-8</source>
        <translation>文本在此处损坏或被截断，或者不是 %1；请用 --encoding 指定编码，或另存为 UTF-8</translation>
    </message>
    <message>
        <source>the text is not Unicode and was read as %1; if names look wrong, name its encoding with --encoding, or save it as UTF-8</source>
        <translation>文本不是 Unicode，已按 %1 读取；如果名称显示有误，请用 --encoding 指定编码，或另存为 UTF-8</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>The traffic&apos;s column %1 states no unit, and was read as %2.</source>
        <translation>流量的 %1 列未注明单位，已按 %2 读取。</translation>
    </message>
    <message>
        <source>The flows&apos; priorities are ignored: all share one traffic class.</source>
        <translation>已忽略各条流的优先级：所有流共用一个流量类别。</translation>
    </message>
    <message>
        <source>An htsim file does not state the unit of its start times; they were read as %1.</source>
        <translation>htsim 文件不注明开始时间的单位；已按 %1 读取。</translation>
    </message>
    <message>
        <source>The traffic matrix states no unit. Each cell was read as %1 from its row to its column.</source>
        <translation>流量矩阵未注明单位。每个单元格已按从所在行发往所在列的 %1 读取。</translation>
    </message>
    <message>
        <source>The matrix&apos;s labels count from 1: label 1 is the first endpoint.</source>
        <translation>矩阵的标签从 1 开始计数：标签 1 是第一个端点。</translation>
    </message>
    <message>
        <source>The matrix&apos;s labels were read as indices, which count from 0: label 1 is the second endpoint.</source>
        <translation>矩阵的标签已按从 0 开始的序号读取：标签 1 是第二个端点。</translation>
    </message>
    <message>
        <source>The flow file is in the older ns3-rdma form: its packets were taken as 1,000 bytes each, and its stop times are ignored.</source>
        <translation>流文件采用较旧的 ns3-rdma 格式：每个报文按 1,000 字节计，停止时间已忽略。</translation>
    </message>
    <message>
        <source>Time counts from the first flow, which the file starts at %1 s.</source>
        <translation>时间从第一条流起算，文件中该流开始于 %1 s。</translation>
    </message>
    <message>
        <source>expected on or off, and found &quot;%1&quot;</source>
        <translation>应为 on 或 off，实际为“%1”</translation>
    </message>
    <message>
        <source>expected a size such as 4096, 100MB or 1GiB, and found &quot;%1&quot;</source>
        <translation>应为 4096、100MB 或 1GiB 这样的大小，实际为“%1”</translation>
    </message>
    <message>
        <source>Capacity down to capacity up at a ToR</source>
        <translation>ToR 的下行容量与上行容量之比</translation>
    </message>
    <message>
        <source>Capacity down to capacity up at a spine</source>
        <translation>Spine 的下行容量与上行容量之比</translation>
    </message>
    <message>
        <source>The chip&apos;s</source>
        <translation>随芯片</translation>
    </message>
    <message>
        <source>Design of %1 GPUs</source>
        <translation>%1 个 GPU 的设计</translation>
    </message>
    <message>
        <source>%1 tiers of %2 × %3G switches</source>
        <translation>%1 层，%2 × %3G 交换机</translation>
    </message>
    <message>
        <source>%1 GPUs share each NIC. Each has a link of its own with an equal, fixed part of the NIC&apos;s speed.</source>
        <translation>每 %1 个 GPU 共用一张网卡。每个 GPU 有自己的一条链路，固定均分网卡的速率。</translation>
    </message>
    <message>
        <source>Switch and NIC parameters</source>
        <translation>交换机和网卡参数</translation>
    </message>
    <message>
        <source>First adaptive timer</source>
        <translation>首个自适应定时器</translation>
    </message>
    <message>
        <source>The longest flap to recommend settings for</source>
        <translation>推荐设置须能承受的最长闪断</translation>
    </message>
    <message>
        <source>Hashing</source>
        <translation>哈希方式</translation>
    </message>
    <message>
        <source>Queue pairs for each flow under ecmp</source>
        <translation>ecmp 下每条流的队列对数</translation>
    </message>
    <message>
        <source>Seed of the patterns and the hashes</source>
        <translation>流量模式和哈希的种子</translation>
    </message>
    <message>
        <source>Multiplies every demand</source>
        <translation>所有需求的倍数</translation>
    </message>
    <message>
        <source>Where hashed flows collide</source>
        <translation>哈希流的冲突位置</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Such as UTF-8, GB18030 or Windows-1252</source>
        <translation>如 UTF-8、GB18030 或 Windows-1252</translation>
    </message>
    <message>
        <source>The simulation has not ended yet…</source>
        <translation>仿真尚未结束…</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>另外包含</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选路</translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>%1 选 1</translation>
    </message>
    <message>
        <source>A setting has changed since this ran. Run it again.</source>
        <translation>运行之后设置已更改。请重新运行。</translation>
    </message>
    <message>
        <source>Include any analysis, with its settings, as in ecmp:seeds=8</source>
        <translation>包含任一分析及其设置，如 ecmp:seeds=8</translation>
    </message>
    <message>
        <source>there is no traffic to route: add some, as with --traffic</source>
        <translation>没有可路由的流量：请添加流量，例如使用 --traffic</translation>
    </message>
    <message>
        <source>A job&apos;s column is its step time.</source>
        <translation>各作业的列为其单步耗时。</translation>
    </message>
    <message>
        <source>GPUs that share a NIC need an NVLink rate above 0, to reach each other</source>
        <translation>共用网卡的 GPU 要互通，NVLink 速率必须大于 0</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Change the hardware</source>
        <translation>更改硬件</translation>
    </message>
    <message>
        <source>%1 is timed on the %2 instead, with the fabric&apos;s NVLink.</source>
        <translation>%1 改按 %2 计时，NVLink 仍用网络自身的。</translation>
    </message>
    <message>
        <source>The %1&apos;s peak of %2 TFLOP/s is unverified; a job&apos;s efficiency scales it.</source>
        <translation>%1 的峰值 %2 TFLOP/s 未经核实；可用作业的计算效率来调整。</translation>
    </message>
    <message>
        <source>The %1 groups of %2 do not each fit in one NVLink domain, so %1 traffic crosses the fabric.</source>
        <translation>%2 的 %1 组不能各自放进一个 NVLink 域，因此 %1 流量要经过网络。</translation>
    </message>
    <message>
        <source>Their servers or NVLink differ: %1.</source>
        <translation>它们的服务器或 NVLink 不同：%1。</translation>
    </message>
    <message>
        <source>%1 on average; %2</source>
        <translation>平均 %1；%2</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>mean; %1</source>
        <translation>均值；%1</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>The GPU&apos;s</source>
        <translation>随 GPU</translation>
    </message>
    <message>
        <source>%1 NIC</source>
        <translation>%1 个网卡</translation>
    </message>
    <message>
        <source>%1 NICs</source>
        <translation>%1 个网卡</translation>
    </message>
    <message>
        <source>an NVLink domain of %1 GPUs is no whole number of servers of %2</source>
        <translation>%1 个 GPU 的 NVLink 域不是整数台 %2 卡服务器</translation>
    </message>
    <message>
        <source>Likeliest for the NICs</source>
        <translation>按网卡推定</translation>
    </message>
    <message>
        <source>The GPU, which brings its NVLink</source>
        <translation>GPU 型号，连同其 NVLink</translation>
    </message>
    <message>
        <source>The GPUs behind a server&apos;s adapters or ports</source>
        <translation>一台服务器的网卡或端口后面的 GPU 数</translation>
    </message>
    <message>
        <source>One per NIC</source>
        <translation>每个网卡一个</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>GPUs that share NVLink, such as 72 in an NVL72 rack</source>
        <translation>共用 NVLink 的 GPU 数，如 NVL72 机柜为 72</translation>
    </message>
    <message>
        <source>One server</source>
        <translation>一台服务器</translation>
    </message>
    <message>
        <source>NVLink for each GPU; 0 for none</source>
        <translation>每个 GPU 的 NVLink 速率；0 表示没有</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>%1 per server</source>
        <translation>每台服务器 %1 个</translation>
    </message>
    <message>
        <source>%2 per server on %1 NIC</source>
        <translation>每台服务器 %2 个，配 %1 个网卡</translation>
    </message>
    <message>
        <source>%2 per server on %1 NICs</source>
        <translation>每台服务器 %2 个，配 %1 个网卡</translation>
    </message>
    <message>
        <source>NVLink %1 among %2</source>
        <translation>每 %2 个以 %1 的 NVLink 互连</translation>
    </message>
    <message>
        <source>no NVLink</source>
        <translation>无 NVLink</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
    <message>
        <source>GPUs: %1.</source>
        <translation>GPU：%1。</translation>
    </message>
    <message>
        <source>The model follows from the NICs&apos; speed; state it with --gpu or Fabric › Hardware.</source>
        <translation>型号按网卡速率推定；可用 --gpu 或“网络 › 硬件”指定。</translation>
    </message>
    <message>
        <source>For racks that share NVLink, set the NVLink domain to %1.</source>
        <translation>若整个机柜共用 NVLink，请把 NVLink 域设为 %1。</translation>
    </message>
    <message>
        <source>Servers fill the NVLink domains in the order of their names.</source>
        <translation>服务器按名称顺序依次归入各 NVLink 域。</translation>
    </message>
    <message>
        <source>Jobs use one NIC for each GPU, and leave the others idle.</source>
        <translation>作业的每个 GPU 使用一个网卡，其余网卡闲置。</translation>
    </message>
    <message>
        <source>The fabric&apos;s</source>
        <translation>随网络</translation>
    </message>
    <message>
        <source>Hash seed</source>
        <translation>哈希种子</translation>
    </message>
    <message>
        <source>Seed of the hashes alone (as --seed)</source>
        <translation>仅用于哈希的种子（默认同 --seed）</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽样次数</translation>
    </message>
    <message>
        <source>Hash draws to work each answer out over (by the size of the work)</source>
        <translation>每个结果所用的哈希抽样次数（默认视计算量而定）</translation>
    </message>
    <message>
        <source>&amp;Hardware…</source>
        <translation>硬件(&amp;H)…</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>%1 × %2. Each peaks at %3 TFLOP/s. The NICs and cables stay as they are.</source>
        <translation>%1 × %2。每个峰值 %3 TFLOP/s。网卡和线缆保持不变。</translation>
    </message>
    <message>
        <source>They share NVLink, and use it alone.</source>
        <translation>它们共用 NVLink，只走 NVLink。</translation>
    </message>
    <message>
        <source>Trying other hash draws…</source>
        <translation>正在尝试其他哈希抽样…</translation>
    </message>
    <message>
        <source>The hash draw to show, counted from 0</source>
        <translation>要显示的哈希抽样，从 0 起计</translation>
    </message>
    <message>
        <source>Spread over draws</source>
        <translation>各次抽样的分布</translation>
    </message>
    <message>
        <source>Worst draw</source>
        <translation>最差抽样</translation>
    </message>
    <message>
        <source>Best draw</source>
        <translation>最佳抽样</translation>
    </message>
    <message>
        <source>one hash draw</source>
        <translation>单次哈希抽样</translation>
    </message>
    <message>
        <source>Mean fair share over %1 hash draws: %2 delivers %3 of what is offered, and %4 delivers %5.</source>
        <translation>%1 次哈希抽样的平均公平份额：%2 送达发送量的 %3，%4 送达 %5。</translation>
    </message>
    <message>
        <source>Hash draws tried</source>
        <translation>已尝试的哈希抽样</translation>
    </message>
    <message>
        <source>Collisions under %1, in draw %2</source>
        <translation>%1 下的冲突（抽样 %2）</translation>
    </message>
    <message>
        <source>Find hash collisions, and compare queue pairs and spraying over draws</source>
        <translation>查找哈希冲突，并在多次抽样下比较队列对与喷洒</translation>
    </message>
    <message>
        <source>Would more queue pairs help? This routes the same flows with 1 to 16 queue pairs, in many hash draws, and by spraying. Click a row to use its routing.</source>
        <translation>增加队列对是否有帮助？这里在多次哈希抽样下用 1 至 16 个队列对以及喷洒为同样的流选路。点击一行即可采用其路由。</translation>
    </message>
    <message>
        <source>Hash draws to try (as --draws, or else 3 to 256, by the size of the traffic)</source>
        <translation>要尝试的哈希抽样次数（默认同 --draws，否则视流量规模取 3 至 256）</translation>
    </message>
    <message>
        <source>Over the draws</source>
        <translation>各次抽样</translation>
    </message>
    <message>
        <source>The hash draw for links, flows, pauses and the keys outside spread</source>
        <translation>链路、流、暂停以及 spread 以外各键所用的哈希抽样</translation>
    </message>
    <message>
        <source>hash seed %1</source>
        <translation>哈希种子 %1</translation>
    </message>
    <message>
        <source>Hash draw %1</source>
        <translation>哈希抽样 %1</translation>
    </message>
    <message>
        <source>%1: any change is within the noise of the hashes.</source>
        <translation>%1：变化在哈希噪声范围内。</translation>
    </message>
    <message>
        <source>The paths are those of hash draw %1. Real switches will hash otherwise.</source>
        <translation>路径来自哈希抽样 %1。真实交换机的哈希结果会有所不同。</translation>
    </message>
    <message>
        <source>Nobody knows how real switches will hash, so means and ranges are over %1 draws. Loads of links, rates of flows, the parts of a step and pauses are those of draw %2.</source>
        <translation>真实交换机的哈希结果无从得知，因此均值和范围取自 %1 次抽样。链路负载、流速率、单步耗时的构成和暂停来自抽样 %2。</translation>
    </message>
    <message>
        <source>In draw %1: %2</source>
        <translation>抽样 %1 中：%2</translation>
    </message>
    <message>
        <source>no job is clearly slower</source>
        <translation>没有作业明显变慢</translation>
    </message>
    <message>
        <source>%1 keeps its step</source>
        <translation>%1 单步耗时不变</translation>
    </message>
    <message>
        <source>%1 is %2. That is within the noise of the hashes.</source>
        <translation>%1 %2。这在哈希噪声范围内。</translation>
    </message>
    <message>
        <source>%1 is %2. That costs %3 GPU-hours a day.</source>
        <translation>%1 %2。每天损失 %3 卡时。</translation>
    </message>
    <message>
        <source>Chance of being full</source>
        <translation>满载概率</translation>
    </message>
    <message>
        <source>%1 over %2 draws</source>
        <translation>%2 次抽样中为 %1</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>A step takes %1.</source>
        <translation>单步耗时 %1。</translation>
    </message>
    <message>
        <source>Seeds and draws</source>
        <translation>种子与抽样</translation>
    </message>
    <message>
        <source>The seed sets the random patterns and placements. Answers are worked out over several draws of the hashes, and draw k uses the hash seed plus k.</source>
        <translation>种子决定随机的流量模式和放置。结果取自多次哈希抽样，抽样 k 使用哈希种子加 k。</translation>
    </message>
    <message>
        <source>Change the seeds and draws</source>
        <translation>更改种子与抽样</translation>
    </message>
    <message>
        <source>Show hash draw %1</source>
        <translation>显示哈希抽样 %1</translation>
    </message>
    <message>
        <source>Hash draw</source>
        <translation>哈希抽样</translation>
    </message>
    <message>
        <source>Next draw</source>
        <translation>下一次抽样</translation>
    </message>
    <message>
        <source>Previous draw</source>
        <translation>上一次抽样</translation>
    </message>
    <message>
        <source>First draw</source>
        <translation>第一次抽样</translation>
    </message>
    <message>
        <source>All draws: each link&apos;s chance of being full</source>
        <translation>全部抽样：各链路的满载概率</translation>
    </message>
    <message>
        <source>Nobody knows which uplink a real switch will hash a flow to. The map shows one draw of the hashes, and the tiles the mean of all.</source>
        <translation>真实交换机会把流哈希到哪条上行链路无从得知。拓扑图显示其中一次哈希抽样，指标卡显示全部抽样的均值。</translation>
    </message>
    <message>
        <source>All draws</source>
        <translation>全部抽样</translation>
    </message>
    <message>
        <source>Hash draw %1, the worst</source>
        <translation>哈希抽样 %1（最差）</translation>
    </message>
    <message>
        <source>Seeds and draws…</source>
        <translation>种子与抽样…</translation>
    </message>
    <message>
        <source>The other hash draws are still to come…</source>
        <translation>其他哈希抽样尚未完成…</translation>
    </message>
    <message>
        <source>%1 draw</source>
        <translation>%1 次抽样</translation>
    </message>
    <message>
        <source>%1 draws</source>
        <translation>%1 次抽样</translation>
    </message>
    <message>
        <source>No link is full in any draw.</source>
        <translation>任何一次抽样中都没有链路满载。</translation>
    </message>
    <message>
        <source>Chance full</source>
        <translation>满载概率</translation>
    </message>
    <message>
        <source>The share of the hash draws in which each link is full</source>
        <translation>各链路满载的哈希抽样所占比例</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1（均值）</translation>
    </message>
    <message>
        <source>PFC alone, DCQCN and Swift are checked against packet simulators. The hybrid is not, and is Closeup&apos;s own reading: ByteDance has not published its algorithm.</source>
        <translation>仅 PFC、DCQCN 和 Swift 已与报文级仿真器对照。混合算法未经对照，是 Closeup 自己的解读：字节跳动没有公开其算法。</translation>
    </message>
    <message>
        <source>A fluid model&apos;s estimates over %1; the hybrid is not checked against a packet simulator. Fair share delivers %2.</source>
        <translation>流体模型在 %1 内的估计；混合算法未与报文级仿真器对照。按公平份额可送达 %2。</translation>
    </message>
    <message>
        <source>Longest outage survived</source>
        <translation>可承受的最长中断</translation>
    </message>
    <message>
        <source>For the flows and jobs that it hits, give a SOURCE with traffic, and --link.</source>
        <translation>要查看受影响的流和作业，请给出带流量的 SOURCE 和 --link。</translation>
    </message>
    <message>
        <source>NIC ports are taken to be bonded or to fail over for %1, so losing one only slows it. NCCL does not fail over by default; with port_failover=off the job stops.</source>
        <translation>假定 %1 的网卡端口已绑定或可故障切换，因此失去一个端口只会使其变慢。NCCL 默认不做故障切换；设为 port_failover=off 时作业会停止。</translation>
    </message>
    <message>
        <source>NIC ports do not fail over for %1 (port_failover=off), so losing one stops it.</source>
        <translation>%1 的网卡端口不做故障切换（port_failover=off），因此失去一个端口就会使其停止。</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>直接发送</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 用 %1</translation>
    </message>
    <message>
        <source>Algorithm: %1.</source>
        <translation>算法：%1。</translation>
    </message>
    <message>
        <source>Jobs that the failure hits leave it more room, or its traffic is now spread more evenly.</source>
        <translation>受故障影响的作业让出了带宽，或者它的流量现在分布得更均匀。</translation>
    </message>
    <message>
        <source>That is no gain from the failure. The model sprays without regard to other traffic, and here that happens to suit the damaged fabric better. Switches that follow the load would do at least as well on the healthy one.</source>
        <translation>这并非故障带来的收益。模型喷洒时不考虑其他流量，在这里恰好更适合受损的网络。随负载调整的交换机在健康网络上至少能做到同样好。</translation>
    </message>
    <message>
        <source>The step of %1 is %2 shorter than on the healthy fabric.</source>
        <translation>%1 的单步耗时比健康网络上短 %2。</translation>
    </message>
    <message>
        <source>A sprayed flow is simulated on up to %1 of its paths, and on further ones that take it over slow links in their true shares.</source>
        <translation>喷洒的流最多用其中 %1 条路径仿真，另加若干路径，使它按真实比例经过慢速链路。</translation>
    </message>
    <message>
        <source>Adaptive routing is an upper bound: it assumes a perfect split by capacity. In a packet simulation, REPS reaches two thirds of it behind a quarter-speed uplink.</source>
        <translation>自适应路由的结果是上限：它假设流量完全按容量分配。在报文级仿真中，一条上行链路降到四分之一速率时，REPS 只达到它的三分之二。</translation>
    </message>
    <message>
        <source>The event at %1 has no effect: the simulation ends at %2. Simulate for longer.</source>
        <translation>%1 处的事件不起作用：仿真在 %2 结束。请延长仿真时间。</translation>
    </message>
    <message>
        <source>The events at %1 have no effect: the simulation ends at %2. Simulate for longer.</source>
        <translation>%1 处的事件不起作用：仿真在 %2 结束。请延长仿真时间。</translation>
    </message>
    <message>
        <source>The connection gives up after %1, before the switches have routed round the link (%2 assumed).</source>
        <translation>连接在 %1 后放弃，此时交换机尚未绕开该链路（假设需要 %2）。</translation>
    </message>
    <message>
        <source>The connection survives a flap of %1, since the switches route round the link (%2 assumed). It stalls for %3.</source>
        <translation>交换机会绕开该链路（假设需要 %2），因此连接能承受 %1 的闪断，停顿 %3。</translation>
    </message>
    <message>
        <source>No job sends across this link.</source>
        <translation>没有作业经过这条链路发送数据。</translation>
    </message>
    <message>
        <source>Job %1 dies.</source>
        <translation>作业 %1 会中止。</translation>
    </message>
    <message>
        <source>Jobs %1 die.</source>
        <translation>作业 %1 会中止。</translation>
    </message>
    <message>
        <source>Job %1 hangs.</source>
        <translation>作业 %1 会挂起。</translation>
    </message>
    <message>
        <source>Jobs %1 hang.</source>
        <translation>作业 %1 会挂起。</translation>
    </message>
    <message>
        <source>Job %1 stalls for %2.</source>
        <translation>作业 %1 停顿 %2。</translation>
    </message>
    <message>
        <source>Jobs %1 stall for %2.</source>
        <translation>作业 %1 停顿 %2。</translation>
    </message>
    <message>
        <source>Keep these settings: they survive flaps of up to %1 on any link.</source>
        <translation>保持这些设置：它们能承受任何链路上最长 %1 的闪断。</translation>
    </message>
    <message>
        <source>Keep the timeout, which survives %1. Turn adaptive retransmission on, so that short flaps cost little. This one then stalls for %2.</source>
        <translation>保持超时不变，它能承受 %1。打开自适应重传，使短闪断的代价很小。这次闪断将停顿 %2。</translation>
    </message>
    <message>
        <source>For flaps of up to %1 on any link, set NCCL_IB_TIMEOUT=%2 and NCCL_IB_RETRY_CNT=%3, with adaptive retransmission on. That survives %4, and this flap then stalls for %5.</source>
        <translation>要承受任何链路上最长 %1 的闪断，请设置 NCCL_IB_TIMEOUT=%2 和 NCCL_IB_RETRY_CNT=%3，并打开自适应重传。这样可承受 %4，这次闪断将停顿 %5。</translation>
    </message>
    <message>
        <source>Stalls are estimates from the documented timers, and real NICs may fire late. The first adaptive timer and the time to reroute are assumptions. Only a link between switches is routed round.</source>
        <translation>停顿是按文档中的定时器估计的，真实网卡可能触发得更晚。首个自适应定时器和重路由时间是假设值。只有交换机之间的链路会被绕开。</translation>
    </message>
    <message>
        <source>only an all-reduce has a choice of algorithm</source>
        <translation>只有 all-reduce 可以选择算法</translation>
    </message>
    <message>
        <source>tokens of a sequence</source>
        <translation>个序列 token</translation>
    </message>
    <message>
        <source>CP</source>
        <translation>CP</translation>
    </message>
    <message>
        <source>Context (CP)</source>
        <translation>上下文（CP）</translation>
    </message>
    <message>
        <source>Context parallel (CP)</source>
        <translation>上下文并行（CP）</translation>
    </message>
    <message>
        <source>Servers per token, at most</source>
        <translation>每个 token 的服务器数上限</translation>
    </message>
    <message>
        <source>All-reduce algorithm</source>
        <translation>All-reduce 算法</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>最快的</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Connections per NIC</source>
        <translation>每网卡连接数</translation>
    </message>
    <message>
        <source>NIC latency per hop</source>
        <translation>每跳网卡时延</translation>
    </message>
    <message>
        <source>NIC ports fail over</source>
        <translation>网卡端口故障切换</translation>
    </message>
    <message>
        <source>One token copy per server</source>
        <translation>每服务器只发一份 token</translation>
    </message>
    <message>
        <source>CP overlap</source>
        <translation>CP 重叠</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>One collective, by ring, tree or NVLS</source>
        <translation>单个集合通信，使用环、树或 NVLS</translation>
    </message>
    <message>
        <source>%1 × dp is %2, not gpus=%3; give only one of dp and gpus</source>
        <translation>%1 × dp 为 %2，而不是 gpus=%3；dp 和 gpus 只需给出一个</translation>
    </message>
    <message>
        <source>Production values are not published. Targets are for queueing delay, beyond the empty path&apos;s round trip; the other values follow Broadcom&apos;s htsim.</source>
        <translation>生产环境的取值没有公开。目标值指排队时延，不含空路径的往返时间；其余取值沿用 Broadcom 的 htsim。</translation>
    </message>
    <message>
        <source>Time to reroute</source>
        <translation>重路由时间</translation>
    </message>
    <message>
        <source>How long the switches take to route round a link</source>
        <translation>交换机绕开一条链路所需的时间</translation>
    </message>
    <message>
        <source>Adaptive (upper bound)</source>
        <translation>自适应（上限）</translation>
    </message>
    <message>
        <source>this fabric has no NVLink</source>
        <translation>此网络没有 NVLink</translation>
    </message>
    <message>
        <source>the %1&apos;s NVLink switches cannot reduce</source>
        <translation>%1 的 NVLink 交换机不能做归约</translation>
    </message>
    <message>
        <source>job &quot;%1&quot; asks for NVLS, but %2; algorithm=auto would fit</source>
        <translation>作业“%1”要求使用 NVLS，但%2；可改用 algorithm=auto</translation>
    </message>
    <message>
        <source>Stop flapping this link</source>
        <translation>停止此链路的闪断</translation>
    </message>
    <message>
        <source>Stop flapping a link</source>
        <translation>停止链路闪断</translation>
    </message>
    <message>
        <source>For the flows and jobs that it hits, right-click a link or a GPU and choose Flap this link.</source>
        <translation>要查看受影响的流和作业，请右键单击链路或 GPU，选择“闪断此链路”。</translation>
    </message>
    <message>
        <source>Try PFC alone</source>
        <translation>试试仅 PFC</translation>
    </message>
    <message>
        <source>See the pauses that the congestion control prevents</source>
        <translation>查看拥塞控制避免了哪些暂停</translation>
    </message>
    <message>
        <source>Flapping</source>
        <translation>闪断中</translation>
    </message>
    <message>
        <source>%1 on average; %2.</source>
        <translation>%1，此为均值；%2。</translation>
    </message>
    <message>
        <source>In traffic and jobs, the difference between %1 and %2 is within noise.</source>
        <translation>就流量和作业而言，%1 与 %2 的差异在噪声范围内。</translation>
    </message>
    <message>
        <source>Figures that the hashes move are means over up to %1 draws. A change that luck could explain is marked as within noise.</source>
        <translation>受哈希影响的数值是最多 %1 次抽样的均值。可由运气解释的变化标为在噪声范围内。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>The change is that in hash draw %1, applied to the mean of %2 draws.</source>
        <translation>变化取自第 %1 次哈希抽样，并作用于 %2 次抽样的均值。</translation>
    </message>
    <message>
        <source>The samples take %1 hash draws in turn, and each is set against the present fabric in its own draw. A gain by luck counts as no change.</source>
        <translation>各样本轮流使用 %1 次哈希抽样，并与同一抽样下的当前网络对比。因运气得到的收益视为没有变化。</translation>
    </message>
    <message>
        <source>Placements are compared over %1 hash draws. A move that wins by no more than noise is not advised.</source>
        <translation>各放置方案在 %1 次哈希抽样上比较。收益不超出噪声的迁移不予建议。</translation>
    </message>
    <message>
        <source>ties with the next, within noise</source>
        <translation>与下一项并列，差异在噪声范围内</translation>
    </message>
    <message>
        <source>%1; traffic and jobs within noise</source>
        <translation>%1；流量和作业的变化在噪声范围内</translation>
    </message>
    <message>
        <source>The next repair is as useful, within noise.</source>
        <translation>下一项修复同样有用，差异在噪声范围内。</translation>
    </message>
    <message>
        <source>Figures are means over %1 hash draws. Repairs that do much the same good, within noise, keep the order in which they are listed.</source>
        <translation>数值是 %1 次哈希抽样的均值。收益相近且差异在噪声范围内的修复保持列出时的顺序。</translation>
    </message>
    <message>
        <source>Cases that differ by no more than noise share a rank</source>
        <translation>差异不超出噪声的情形名次相同</translation>
    </message>
    <message>
        <source>In the worst draw</source>
        <translation>最差抽样中</translation>
    </message>
    <message>
        <source>Worst loads in draw 0</source>
        <translation>第 0 次抽样中的最高负载</translation>
    </message>
    <message>
        <source>Its effect on traffic and jobs is within noise.</source>
        <translation>它对流量和作业的影响在噪声范围内。</translation>
    </message>
    <message>
        <source>%1 other case is as bad, within noise.</source>
        <translation>另有 %1 种情形同样严重，差异在噪声范围内。</translation>
    </message>
    <message>
        <source>%1 other cases are as bad, within noise.</source>
        <translation>另有 %1 种情形同样严重，差异在噪声范围内。</translation>
    </message>
    <message>
        <source>Figures are means over up to %1 hash draws. Like cases, such as the spines of a block, share their draws and their figures. A gain by luck counts as no change.</source>
        <translation>数值是最多 %1 次哈希抽样的均值。同类情形（如同一 Block 的各台 Spine）共用抽样和数值。因运气得到的收益视为没有变化。</translation>
    </message>
    <message>
        <source>Times are means over %1 hash draws.</source>
        <translation>时间是 %1 次哈希抽样的均值。</translation>
    </message>
    <message>
        <source>Hash draws</source>
        <translation>哈希抽样</translation>
    </message>
    <message>
        <source>These figures rest on one hash draw. Another may give others.</source>
        <translation>这些数值仅基于一次哈希抽样，换一次抽样可能不同。</translation>
    </message>
    <message>
        <source>Hash draws that must pass</source>
        <translation>必须通过的哈希抽样比例</translation>
    </message>
    <message>
        <source>Designed uplink capacity that each ToR must keep</source>
        <translation>每个 ToR 必须保留的设计上行容量</translation>
    </message>
    <message>
        <source>All but the uplinks are measured against the fabric as it is now.</source>
        <translation>除上行链路外，各项均以网络现状为基准。</translation>
    </message>
    <message>
        <source>%1 keeps %2 of its uplink capacity (%3 of %4 links)</source>
        <translation>%1 保留 %2 的上行容量（%4 条链路中的 %3 条）</translation>
    </message>
    <message>
        <source>Jobs open at least %1 connection on each NIC.</source>
        <translation>作业在每个网卡上至少建立 %1 条连接。</translation>
    </message>
    <message>
        <source>Jobs open at least %1 connections on each NIC, each hashed on its own.</source>
        <translation>作业在每个网卡上至少建立 %1 条连接，各自独立哈希。</translation>
    </message>
    <message>
        <source>Appendix: the ten measures</source>
        <translation>附录：十项指标</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>共 %2 项，仅列出前 %1 项。</translation>
    </message>
    <message>
        <source>No ToR that stays in service loses an uplink.</source>
        <translation>仍在运行的 ToR 均未失去上行链路。</translation>
    </message>
    <message>
        <source>The pictures show one hash draw. Another would load other links.</source>
        <translation>图片显示的是一次哈希抽样。换一次抽样，负载会落在其他链路上。</translation>
    </message>
    <message>
        <source>Drain %1 host in Slurm, and wait until no job runs on it.</source>
        <translation>在 Slurm 中排空 %1 台主机，并等待其上的作业全部结束。</translation>
    </message>
    <message>
        <source>Drain %1 hosts in Slurm, and wait until no job runs on them.</source>
        <translation>在 Slurm 中排空 %1 台主机，并等待其上的作业全部结束。</translation>
    </message>
    <message>
        <source>Look these up by hand, since they have no host name that Slurm would know: %1.</source>
        <translation>以下主机没有 Slurm 可识别的主机名，请手动查找：%1。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>ToRs with least uplink</source>
        <translation>上行容量最少的 ToR</translation>
    </message>
    <message>
        <source>Uplinks left</source>
        <translation>剩余上行链路</translation>
    </message>
    <message>
        <source>Capacity left</source>
        <translation>剩余容量</translation>
    </message>
    <message>
        <source>Designed</source>
        <translation>设计值</translation>
    </message>
    <message>
        <source>Share before</source>
        <translation>之前占比</translation>
    </message>
    <message>
        <source>Share after</source>
        <translation>之后占比</translation>
    </message>
    <message>
        <source>No host is cut off, so none needs draining in Slurm.</source>
        <translation>没有主机失联，无需在 Slurm 中排空。</translation>
    </message>
    <message>
        <source>Cabling problems already there</source>
        <translation>已存在的布线问题</translation>
    </message>
    <message>
        <source>Routing: %1. Hash draws: %2, from hash seed %3, each used both before and after.</source>
        <translation>路由：%1。哈希抽样：%2 次，从哈希种子 %3 开始，每次抽样同时用于变更前后。</translation>
    </message>
    <message>
        <source>No link is loaded more than before.</source>
        <translation>没有链路的负载高于之前。</translation>
    </message>
    <message>
        <source>No link between switches carries any traffic.</source>
        <translation>交换机之间的链路均无流量。</translation>
    </message>
    <message>
        <source>Only links between switches. Load is the fair share.</source>
        <translation>仅列出交换机之间的链路。负载按公平份额计算。</translation>
    </message>
    <message>
        <source>Full before</source>
        <translation>之前满载</translation>
    </message>
    <message>
        <source>Full after</source>
        <translation>之后满载</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>满载</translation>
    </message>
    <message>
        <source>&quot;Full&quot; is the share of the %1 hash draws in which the link is saturated. The other figures are of the draw in the pictures.</source>
        <translation>“满载”是 %1 次哈希抽样中该链路饱和的比例。其余数字来自图片所示的那次抽样。</translation>
    </message>
    <message>
        <source>Least uplink</source>
        <translation>最少上行容量</translation>
    </message>
    <message>
        <source>no ToR has uplinks</source>
        <translation>没有 ToR 具有上行链路</translation>
    </message>
    <message>
        <source>%1, below %2</source>
        <translation>%1，低于 %2</translation>
    </message>
    <message>
        <source>Each ToR must keep %1 of its uplink capacity.</source>
        <translation>每个 ToR 必须保留 %1 的上行容量。</translation>
    </message>
    <message>
        <source>There is no limit on a ToR&apos;s uplinks.</source>
        <translation>未对 ToR 的上行链路设限。</translation>
    </message>
    <message>
        <source>Draws passed</source>
        <translation>通过的抽样</translation>
    </message>
    <message>
        <source>Leave in service: %1.</source>
        <translation>保持运行：%1。</translation>
    </message>
    <message>
        <source>Chance that the verdict is wrong</source>
        <translation>结论出错的概率</translation>
    </message>
    <message>
        <source>Take out %1.</source>
        <translation>下线 %1。</translation>
    </message>
    <message>
        <source>Take out batch %1: %2.</source>
        <translation>下线第 %1 批：%2。</translation>
    </message>
    <message>
        <source>When the work is done, put it back, check that its links are up, and resume those hosts.</source>
        <translation>完工后重新上线，确认其链路正常，再恢复这些主机。</translation>
    </message>
    <message>
        <source>When the work is done, put it back, and check that its links are up.</source>
        <translation>完工后重新上线，并确认其链路正常。</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Chance that this is wrong by luck: none, since no hash has a part in these figures.</source>
        <translation>因随机性而出错的概率：无，因为这些数字与哈希无关。</translation>
    </message>
    <message>
        <source>Chance that this is wrong by luck: none, since the limit breaks whatever the hashes.</source>
        <translation>因随机性而出错的概率：无，因为无论哈希如何都会超限。</translation>
    </message>
    <message>
        <source>Job %1 is %2.</source>
        <translation>作业 %1：%2。</translation>
    </message>
    <message>
        <source>With all of it out: %1.</source>
        <translation>全部下线后：%1。</translation>
    </message>
    <message>
        <source>if %1 fails too, %2</source>
        <translation>若 %1 也发生故障，%2</translation>
    </message>
    <message>
        <source>%1 is not safe to take out, even alone: %2.</source>
        <translation>即使单独下线 %1 也不安全：%2。</translation>
    </message>
    <message>
        <source>GO</source>
        <translation>可以执行</translation>
    </message>
    <message>
        <source>GO IN BATCHES</source>
        <translation>分批执行</translation>
    </message>
    <message>
        <source>NO-GO</source>
        <translation>不可执行</translation>
    </message>
    <message>
        <source>a limit breaks in %1 of %2 draws; at worst %3</source>
        <translation>%2 次抽样中有 %1 次超限；最坏情况下 %3</translation>
    </message>
    <message>
        <source>in the worst of %1 draws %2</source>
        <translation>在 %1 次抽样中最坏的一次，%2</translation>
    </message>
    <message>
        <source>No verdict yet.</source>
        <translation>尚无结论。</translation>
    </message>
    <message>
        <source>It can all be taken out at once.</source>
        <translation>可以一次全部下线。</translation>
    </message>
    <message>
        <source>It can all be taken out at once, even if any one other switch fails.</source>
        <translation>可以一次全部下线，即使再有任意一台交换机故障也无妨。</translation>
    </message>
    <message>
        <source>It can all be taken out at once, even if any one other switch or link fails.</source>
        <translation>可以一次全部下线，即使再有任意一台交换机或一条链路故障也无妨。</translation>
    </message>
    <message>
        <source>Not all at once: %1.</source>
        <translation>不能一次全部下线：%1。</translation>
    </message>
    <message>
        <source>It takes %1 batches.</source>
        <translation>需要分 %1 批。</translation>
    </message>
    <message>
        <source>It takes %1 batches, the fewest found.</source>
        <translation>需要分 %1 批，这是找到的最少批数。</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告：%1。</translation>
    </message>
    <message>
        <source>The scenario has no traffic and no jobs, so only the wiring was checked.</source>
        <translation>场景中没有流量和作业，因此只检查了连线。</translation>
    </message>
    <message>
        <source>The closest call: %1.</source>
        <translation>最接近限值的情况：%1。</translation>
    </message>
    <message>
        <source>The chance covers only the luck of the hashes. It leaves out a failure during the work, errors in the model or the cabling file, and traffic other than the scenario&apos;s.</source>
        <translation>该概率只涵盖哈希的随机性，不包括施工期间的故障、模型或布线文件的误差，以及场景之外的流量。</translation>
    </message>
    <message>
        <source>The limits must hold in %1 of the hash draws. &quot;At most&quot; is the upper end of a 95 % confidence interval. The plan&apos;s figures are means over the draws.</source>
        <translation>必须有 %1 的哈希抽样满足限值。“至多”是 95 % 置信区间的上限。计划中的数字是各次抽样的平均值。</translation>
    </message>
    <message>
        <source>No further failure during the drain was tried.</source>
        <translation>未测试下线期间再发生故障的情况。</translation>
    </message>
    <message>
        <source>Further failures are screened in a few draws, and those nearest a limit get them all. One that seldom breaks a limit may be missed.</source>
        <translation>额外故障先用少量抽样筛选，最接近限值的再使用全部抽样。很少导致超限的故障可能被遗漏。</translation>
    </message>
    <message>
        <source>One HTML or PDF file for a ticket: a drain&apos;s verdict or who is hurt, the steps to take, the assumptions, and pictures before and after. The CSV files and the scenario go beside it.</source>
        <translation>用于工单的单个 HTML 或 PDF 文件：下线结论或受影响的对象、操作步骤、假设以及前后对比图。CSV 文件和场景保存在它旁边。</translation>
    </message>
    <message>
        <source>Copy Slurm commands</source>
        <translation>复制 Slurm 命令</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>The commands are on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Too few whole servers of one kind are free for %1, so it also runs on hosts with fewer NICs, which slow it. Choose its servers with placement=.</source>
        <translation>空闲的同类完整服务器不足以容纳 %1，因此它也运行在网卡较少的主机上，速度会受影响。可用 placement= 指定其服务器。</translation>
    </message>
    <message>
        <source>Flows over NVLink</source>
        <translation>经 NVLink 的流</translation>
    </message>
    <message>
        <source>%1 (one draw)</source>
        <translation>%1（单次抽样）</translation>
    </message>
    <message>
        <source>Only links that carry or are offered more than before. Load is the fair share.</source>
        <translation>仅列出承载流量或发送量比之前更高的链路。负载为公平份额。</translation>
    </message>
    <message>
        <source>If it must be done, plan it again with wider limits. It cuts off hosts, and the next step is only for that case.</source>
        <translation>如果必须执行，请放宽限制后重新规划。这会使主机断网，下一步仅适用于这种情况。</translation>
    </message>
    <message>
        <source>%1 parts of this drain are not safe to take out, even alone. With %2 out: %3.</source>
        <translation>本次下线中有 %1 个部件即使单独下线也不安全。下线 %2 后：%3。</translation>
    </message>
    <message>
        <source>Warning: each batch passes by itself, but all of them together pass in fewer than the %1 of draws that were asked for. Smaller batches are safer.</source>
        <translation>警告：每一批单独看都能通过，但所有批次全部通过的抽样比例低于要求的 %1。更小的批次更安全。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>no damage was found in the file at &quot;%1&quot;</source>
        <translation>文件中在“%1”处没有发现损伤</translation>
    </message>
    <message>
        <source>It was built this way: count it as damage no more</source>
        <translation>本来就是这样建的：不再算作损伤</translation>
    </message>
    <message>
        <source>Found in the file</source>
        <translation>文件中发现</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>lacks %1 NIC</source>
        <translation>缺少 %1 块网卡</translation>
    </message>
    <message>
        <source>lacks %1 NICs</source>
        <translation>缺少 %1 块网卡</translation>
    </message>
    <message>
        <source>Restore these</source>
        <translation>恢复这些</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Accept all as designed</source>
        <translation>全部认可为设计如此</translation>
    </message>
    <message>
        <source>Accept as designed</source>
        <translation>认可为设计如此</translation>
    </message>
    <message>
        <source>Accept %1 as designed</source>
        <translation>认可 %1 为设计如此</translation>
    </message>
    <message>
        <source>it applies only with --pairs</source>
        <translation>它只在使用 --pairs 时有效</translation>
    </message>
    <message>
        <source>an earlier %1</source>
        <translation>前面的 %1</translation>
    </message>
    <message>
        <source>only the last one counts</source>
        <translation>只有最后一个有效</translation>
    </message>
    <message>
        <source>there is only one source</source>
        <translation>只有一个来源</translation>
    </message>
    <message>
        <source>no file was written</source>
        <translation>没有写入文件</translation>
    </message>
    <message>
        <source>no table is printed</source>
        <translation>没有打印表格</translation>
    </message>
    <message>
        <source>this command does not depend on it</source>
        <translation>此命令与它无关</translation>
    </message>
    <message>
        <source>this command shows no power or cost</source>
        <translation>此命令不显示功耗或成本</translation>
    </message>
    <message>
        <source>nothing is simulated without --cc</source>
        <translation>没有 --cc 就不会仿真</translation>
    </message>
    <message>
        <source>there is no traffic and no job</source>
        <translation>既没有流量也没有作业</translation>
    </message>
    <message>
        <source>there is no job</source>
        <translation>没有作业</translation>
    </message>
    <message>
        <source>it applies only under ecmp</source>
        <translation>它只在 ecmp 下有效</translation>
    </message>
    <message>
        <source>%1 gives the same fabric without it</source>
        <translation>没有它，%1 也得到同样的网络</translation>
    </message>
    <message>
        <source>%1 has no such links whose speed is left open</source>
        <translation>%1 中没有速率未定的这类链路</translation>
    </message>
    <message>
        <source>The sheet to read of an .xlsx workbook (the first); or write FILE[NAME]</source>
        <translation>要读取的 .xlsx 工作表（默认第一个）；也可写成 FILE[NAME]</translation>
    </message>
    <message>
        <source>Import: set their tier, server, rail, group, block, pod, plane, chassis, class or network</source>
        <translation>导入：设置它们的层级、服务器、轨道、组、Block、Pod、平面、机框、类别或所属网络</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>机框</translation>
    </message>
    <message>
        <source>closeup: not used: %1 more, which --json lists</source>
        <translation>closeup: 未使用：另有 %1 项，--json 会列出</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>%1 had no effect: %2</source>
        <translation>%1 没有起作用：%2</translation>
    </message>
    <message>
        <source>no text file was read, or only a scenario, which is always UTF-8</source>
        <translation>没有读取文本文件，或只读取了场景，而场景总是 UTF-8</translation>
    </message>
    <message>
        <source>no workbook was read whose sheet was left to choose</source>
        <translation>没有读取需要选择工作表的工作簿</translation>
    </message>
    <message>
        <source>no traffic matrix was read with cells that lack a unit</source>
        <translation>没有读取单元格缺少单位的流量矩阵</translation>
    </message>
    <message>
        <source>no htsim file was read with start times above 0</source>
        <translation>没有读取开始时间大于 0 的 htsim 文件</translation>
    </message>
    <message>
        <source>closeup: %1 also has the sheets %2; choose one with --sheet NAME</source>
        <translation>closeup: %1 还有工作表 %2；用 --sheet NAME 选择</translation>
    </message>
    <message>
        <source>Let an output replace a file that this command reads</source>
        <translation>允许输出覆盖此命令读取的文件</translation>
    </message>
    <message>
        <source>no damage found in the file is left there</source>
        <translation>那里已没有文件中发现的损伤</translation>
    </message>
    <message>
        <source>nothing is down or degraded there</source>
        <translation>那里没有故障或降速</translation>
    </message>
    <message>
        <source>Repair what is down, slow or missing there; or all</source>
        <translation>修复那里故障、降速或缺失的部分；或 all</translation>
    </message>
    <message>
        <source>Take damage found in the file as designed; or all</source>
        <translation>把文件中发现的损伤视为设计如此；或 all</translation>
    </message>
    <message>
        <source>only traffic under ecmp has hash draws</source>
        <translation>只有 ecmp 下的流量才有哈希抽样</translation>
    </message>
    <message>
        <source>No problem was found in what was compared.</source>
        <translation>在已比较的内容中没有发现问题。</translation>
    </message>
    <message>
        <source>Places that have them</source>
        <translation>出现的位置</translation>
    </message>
    <message>
        <source>Compared: %1.</source>
        <translation>已比较：%1。</translation>
    </message>
    <message>
        <source>Not compared: %1.</source>
        <translation>未比较：%1。</translation>
    </message>
    <message>
        <source>List each finding by itself, not in groups</source>
        <translation>逐条列出每项发现，不分组</translation>
    </message>
    <message>
        <source>found in the file</source>
        <translation>文件中发现</translation>
    </message>
    <message>
        <source>any speed</source>
        <translation>任意速率</translation>
    </message>
    <message>
        <source>the number of cables between tiers with the design&apos;s</source>
        <translation>层级之间的线缆数与设计</translation>
    </message>
    <message>
        <source>single cables, since the fabric and the design share too few names</source>
        <translation>单根线缆，因为网络与设计的相同名称太少</translation>
    </message>
    <message>
        <source>the cables of hosts</source>
        <translation>主机的线缆</translation>
    </message>
    <message>
        <source>the cables between switches</source>
        <translation>交换机之间的线缆</translation>
    </message>
    <message>
        <source>%1 with the design&apos;s</source>
        <translation>%1与设计</translation>
    </message>
    <message>
        <source>%1, since the design has none</source>
        <translation>%1，因为设计中没有</translation>
    </message>
    <message>
        <source>which host is on the cables whose hosts share no name with the design (%1)</source>
        <translation>主机名称与设计不同的线缆接的是哪台主机（%1）</translation>
    </message>
    <message>
        <source>the ports and the inner links of directors, which only one of the two names</source>
        <translation>框式交换机的端口和内部链路，只有一方给出了名称</translation>
    </message>
    <message>
        <source>the ports that only one of the two names</source>
        <translation>只有一方给出名称的端口</translation>
    </message>
    <message>
        <source>speeds with the design&apos;s, since one of the two does not give them all</source>
        <translation>速率与设计，因为其中一方没有给出全部速率</translation>
    </message>
    <message>
        <source>Host cables that are not in the design</source>
        <translation>设计中没有的主机线缆</translation>
    </message>
    <message>
        <source>Cables between switches that are not in the design</source>
        <translation>设计中没有的交换机间线缆</translation>
    </message>
    <message>
        <source>%1 is cabled to %2, and to %3 in the design.</source>
        <translation>%1 接到了 %2，而设计中接到 %3。</translation>
    </message>
    <message>
        <source>Host cables on another switch than in the design</source>
        <translation>所接交换机与设计不同的主机线缆</translation>
    </message>
    <message>
        <source>Cables on other ports than in the design</source>
        <translation>所接端口与设计不同的线缆</translation>
    </message>
    <message>
        <source>Links at %1 that are at %2 in the design</source>
        <translation>速率为 %1、而设计为 %2 的链路</translation>
    </message>
    <message>
        <source>Host cables of the design that are missing</source>
        <translation>设计中有而缺失的主机线缆</translation>
    </message>
    <message>
        <source>Cables between switches of the design that are missing</source>
        <translation>设计中有而缺失的交换机间线缆</translation>
    </message>
    <message>
        <source>Links from %1 to %2 at %3, where most are at %4</source>
        <translation>从 %1 到 %2 的链路速率为 %3，而多数为 %4</translation>
    </message>
    <message>
        <source>Links from %1 to %2 at %3, where others are at %4, in a pattern that may be meant</source>
        <translation>从 %1 到 %2 的链路速率为 %3，其余为 %4，其规律可能是有意的</translation>
    </message>
    <message>
        <source>each link&apos;s speed with its kind&apos;s</source>
        <translation>每条链路的速率与同类</translation>
    </message>
    <message>
        <source>the speeds that the file does not give</source>
        <translation>文件没有给出的速率</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1：%2。%3</translation>
    </message>
    <message>
        <source>%1: %2 (%3). The first: %4</source>
        <translation>%1：%2（%3）。第一项：%4</translation>
    </message>
    <message>
        <source>Hosts on the wrong switch</source>
        <translation>接错交换机的主机</translation>
    </message>
    <message>
        <source>Looped cables</source>
        <translation>自环线缆</translation>
    </message>
    <message>
        <source>ToRs with no hosts</source>
        <translation>没有主机的 ToR</translation>
    </message>
    <message>
        <source>Slower, perhaps by design</source>
        <translation>较慢，可能是设计如此</translation>
    </message>
    <message>
        <source>which host or switch belongs on which port, since no design was given</source>
        <translation>哪台主机或交换机应接在哪个端口，因为没有给出设计</translation>
    </message>
    <message>
        <source>the rails and NICs of hosts with factory names</source>
        <translation>使用出厂名称的主机的轨道和网卡</translation>
    </message>
    <message>
        <source>each host&apos;s number of cables with its kind&apos;s</source>
        <translation>每台主机的线缆数与同类</translation>
    </message>
    <message>
        <source>hosts, since the fabric has none</source>
        <translation>主机，因为网络中没有主机</translation>
    </message>
    <message>
        <source>each NIC&apos;s rail with its ToR&apos;s</source>
        <translation>每块网卡的轨道与其 ToR</translation>
    </message>
    <message>
        <source>rails, since no ToR is on one</source>
        <translation>轨道，因为没有 ToR 属于某条轨道</translation>
    </message>
    <message>
        <source>Named and cabled unlike the compute hosts, so not compared with them</source>
        <translation>名称和接线都与计算主机不同，因此未与之比较</translation>
    </message>
    <message>
        <source>Management or storage hosts with no other like them to compare with</source>
        <translation>没有同类可比较的管理或存储主机</translation>
    </message>
    <message>
        <source>Hosts with two rails swapped</source>
        <translation>两条轨道接反的主机</translation>
    </message>
    <message>
        <source>Hosts cabled to the wrong ToR</source>
        <translation>接错 ToR 的主机</translation>
    </message>
    <message>
        <source>Groups whose servers all have fewer than the usual %1 cables</source>
        <translation>所有服务器的线缆都少于通常的 %1 根的组</translation>
    </message>
    <message>
        <source>Hosts with fewer than the usual %1 cables</source>
        <translation>线缆少于通常的 %1 根的主机</translation>
    </message>
    <message>
        <source>Its neighbours also have %1.</source>
        <translation>它的相邻主机还有 %1。</translation>
    </message>
    <message>
        <source>each switch&apos;s uplinks with its kind&apos;s</source>
        <translation>每台交换机的上行链路与同类</translation>
    </message>
    <message>
        <source>the uplinks of switches with too few like them (%1)</source>
        <translation>同类太少的交换机的上行链路（%1）</translation>
    </message>
    <message>
        <source>looped cables, and ToRs with no hosts</source>
        <translation>自环线缆，以及没有主机的 ToR</translation>
    </message>
    <message>
        <source>looped cables</source>
        <translation>自环线缆</translation>
    </message>
    <message>
        <source>Switches of the %1 row with no uplink, where %2 is normal</source>
        <translation>%1 层中没有上行链路的交换机，正常为 %2 条</translation>
    </message>
    <message>
        <source>Switches of the %1 row with fewer than the normal %2 uplinks</source>
        <translation>%1 层中上行链路少于正常的 %2 条的交换机</translation>
    </message>
    <message>
        <source>Switches of the %1 row with more than the normal %2 uplinks</source>
        <translation>%1 层中上行链路多于正常的 %2 条的交换机</translation>
    </message>
    <message>
        <source>%1 (its own port %2 is empty)</source>
        <translation>%1（它自己的端口 %2 是空的）</translation>
    </message>
    <message>
        <source>No host is cabled to the ToR %1.</source>
        <translation>没有主机接到 ToR %1。</translation>
    </message>
    <message>
        <source>ToRs that no host is cabled to</source>
        <translation>没有主机接入的 ToR</translation>
    </message>
    <message>
        <source>A cable joins %1 to itself.</source>
        <translation>一根线缆把 %1 接到了它自己。</translation>
    </message>
    <message>
        <source>A cable joins %1 to itself, from port %2 to port %3.</source>
        <translation>一根线缆把 %1 接到了它自己，从端口 %2 到端口 %3。</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 缺少 %2</translation>
    </message>
    <message>
        <source>%1 (found in the file)</source>
        <translation>%1（文件中发现）</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>a NIC on %1</source>
        <translation>%1 上的一块网卡</translation>
    </message>
    <message>
        <source>%1 link slower than its kind</source>
        <translation>%1 条链路比同类慢</translation>
    </message>
    <message>
        <source>%1 links slower than their kind</source>
        <translation>%1 条链路比同类慢</translation>
    </message>
    <message>
        <source>%1 host that lacks a NIC</source>
        <translation>%1 台主机缺少网卡</translation>
    </message>
    <message>
        <source>%1 hosts that lack NICs</source>
        <translation>%1 台主机缺少网卡</translation>
    </message>
    <message>
        <source>Found in the file: %1.</source>
        <translation>文件中发现：%1。</translation>
    </message>
    <message>
        <source>A link found slower than its kind is taken to be damaged, and to run as fast as the rest once restored. If it is meant to be slower, accept it as designed.</source>
        <translation>比同类慢的链路被视为损伤，恢复后与其余链路一样快。如果它本来就较慢，请认可为设计如此。</translation>
    </message>
    <message>
        <source>A host that lacks a NIC is taken to have all its GPUs. Once it is restored, its jobs are timed as if it were cabled like its neighbours; loads and bisection are still of the cables in the file.</source>
        <translation>缺少网卡的主机被视为 GPU 齐全。恢复后，其作业按与相邻主机相同的接线计时；负载和对分带宽仍按文件中的线缆计算。</translation>
    </message>
    <message>
        <source>Of the damage found in the file, this takes %1 of %2 as repaired.</source>
        <translation>在文件中发现的 %2 处损伤中，这里把 %1 处视为已修复。</translation>
    </message>
    <message>
        <source>Cause, found in the file: %1 runs at %2, and its kind at %3.</source>
        <translation>原因（文件中发现）：%1 的速率为 %2，而同类为 %3。</translation>
    </message>
    <message>
        <source>Cause, found in the file: %1 lack NICs.</source>
        <translation>原因（文件中发现）：%1 缺少网卡。</translation>
    </message>
    <message>
        <source>Cause, found in the file: %1 lacks %2.</source>
        <translation>原因（文件中发现）：%1 缺少 %2。</translation>
    </message>
    <message>
        <source>&quot;Before&quot; is the fabric as it was found in its file.</source>
        <translation>“之前”指文件中原样的网络。</translation>
    </message>
    <message>
        <source>In NetBox&apos;s list of cables, add the columns &quot;Device A&quot; and &quot;Device B&quot; with Configure Table, then export the current view</source>
        <translation>在 NetBox 的线缆列表中，用 Configure Table 添加“Device A”和“Device B”列，再导出当前视图</translation>
    </message>
    <message>
        <source>this NetBox export holds database ids and no device names. %1</source>
        <translation>这份 NetBox 导出只有数据库 ID，没有设备名称。%1</translation>
    </message>
    <message>
        <source>this NetBox export holds ports and no device names. %1</source>
        <translation>这份 NetBox 导出只有端口，没有设备名称。%1</translation>
    </message>
    <message>
        <source>Cables that are only planned</source>
        <translation>仅在规划中的线缆</translation>
    </message>
    <message>
        <source>Cables that are out of use</source>
        <translation>已停用的线缆</translation>
    </message>
    <message>
        <source>Cables that are down or disabled</source>
        <translation>已断开或禁用的线缆</translation>
    </message>
    <message>
        <source>Rows with a count of 0</source>
        <translation>数量为 0 的行</translation>
    </message>
    <message>
        <source>NetBox lists a cable&apos;s devices and its ports in no fixed order, so a port&apos;s name may be that of another device of the same cable</source>
        <translation>NetBox 列出线缆的设备和端口时没有固定顺序，因此端口名称可能属于同一线缆的另一台设备</translation>
    </message>
    <message>
        <source>A cable with a breakout mode such as 4x100G was taken as one leg, at a leg&apos;s speed.</source>
        <translation>带有 4x100G 这类分支模式的线缆被视为一个分支，速率为单个分支的速率。</translation>
    </message>
    <message>
        <source>The speed of a cable with several far ends was divided evenly among its legs.</source>
        <translation>有多个远端的线缆，其速率由各分支均分。</translation>
    </message>
    <message>
        <source>a row that is marked as a breakout was taken as one leg, at the row&apos;s speed. If that is the speed of the whole port, write the mode as in 4x100G</source>
        <translation>标为分支的行被视为一个分支，速率取该行的速率。如果那是整个端口的速率，请把模式写成 4x100G 的形式</translation>
    </message>
    <message>
        <source>Rows that stand for several cables, each at the row&apos;s speed: %1</source>
        <translation>代表多根线缆的行，每根都取该行的速率：%1</translation>
    </message>
    <message>
        <source>Breakout cables, with a link for each leg: %1</source>
        <translation>分支线缆，每个分支一条链路：%1</translation>
    </message>
    <message>
        <source>No cable is in use yet, so those that are planned were taken as the fabric.</source>
        <translation>还没有线缆投入使用，因此把规划中的线缆当作网络。</translation>
    </message>
    <message>
        <source>Names that are used at several sites, and have the site put in front: %1</source>
        <translation>在多个站点重复使用、因而加上站点前缀的名称：%1</translation>
    </message>
    <message>
        <source>the columns %1 were not read, and may change the answer. If one gives a cable&apos;s speed, count or status, choose it, as in --column count=HEADING</source>
        <translation>列 %1 没有读取，可能改变结果。如果其中某列给出线缆的速率、数量或状态，请选择它，例如 --column count=HEADING</translation>
    </message>
    <message>
        <source>%1 is not one device and its port. Export NetBox&apos;s cables, with the columns &quot;Device A&quot; and &quot;Device B&quot;, in place of its connections</source>
        <translation>%1 不是一台设备及其端口。请导出 NetBox 的线缆（含“Device A”和“Device B”列），而不是连接</translation>
    </message>
    <message>
        <source>the row does not say which of the ports %1 is on which of the devices %2. Give each a row</source>
        <translation>该行没有说明端口 %1 各在设备 %2 中的哪一台上。请每个写一行</translation>
    </message>
    <message>
        <source>the column %1 holds %2, which does not say whether the cable is in use. Write connected, planned, decommissioning or down; or read every row, with --column status= or in Fabric › Import a fabric</source>
        <translation>列 %1 的值为 %2，无法判断线缆是否在用。请写 connected、planned、decommissioning 或 down；或用 --column status= 或在“网络 › 导入网络”中读取所有行</translation>
    </message>
    <message>
        <source>Console, power and circuit cables</source>
        <translation>控制台、电源和电路线缆</translation>
    </message>
    <message>
        <source>Management cables</source>
        <translation>管理线缆</translation>
    </message>
    <message>
        <source>the column %1 holds %2, which is no number of cables</source>
        <translation>列 %1 的值为 %2，不是线缆数量</translation>
    </message>
    <message>
        <source>the row&apos;s count and the ports of its two ends do not agree on how many cables there are. Give each cable a row</source>
        <translation>该行的数量与两端的端口所表示的线缆数不一致。请每根线缆写一行</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>a link ends at %1 but names no interface</source>
        <translation>一条链路终止于 %1，但没有给出接口</translation>
    </message>
    <message>
        <source>Environment variables were given their defaults.</source>
        <translation>环境变量取其默认值。</translation>
    </message>
    <message>
        <source>this is a template of a containerlab topology; open the file that containerlab renders from it</source>
        <translation>这是 containerlab 拓扑的模板；请打开 containerlab 由它生成的文件</translation>
    </message>
    <message>
        <source>%1 is one of %2, not %3</source>
        <translation>%1 应为 %2 之一，而不是 %3</translation>
    </message>
    <message>
        <source>Shell prompts</source>
        <translation>Shell 提示符</translation>
    </message>
    <message>
        <source>Lines around the document</source>
        <translation>文档前后的行</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Invisible edges, which only arrange a drawing</source>
        <translation>只用于排版的不可见边</translation>
    </message>
    <message>
        <source>&quot;+&quot; joins only texts in quotes</source>
        <translation>“+”只能连接带引号的文本</translation>
    </message>
    <message>
        <source>there are more attributes than the limit of %1</source>
        <translation>属性数量超过上限 %1</translation>
    </message>
    <message>
        <source>another graph starts here; only the first was read</source>
        <translation>这里开始另一个图；只读取了第一个</translation>
    </message>
    <message>
        <source>%1 follows the brace that closes the graph</source>
        <translation>结束图的花括号之后还有 %1</translation>
    </message>
    <message>
        <source>this is in no fabric format that Closeup knows. %1</source>
        <translation>这不是 Closeup 认识的网络格式。%1</translation>
    </message>
    <message>
        <source>the folder&apos;s files are larger than the limit of %1</source>
        <translation>文件夹中的文件超过大小上限 %1</translation>
    </message>
    <message>
        <source>this is a folder, and none of its files is an LLDP output of Arista, Cumulus or SONiC. For any other format, open the file itself</source>
        <translation>这是一个文件夹，其中没有 Arista、Cumulus 或 SONiC 的 LLDP 输出。其他格式请直接打开文件</translation>
    </message>
    <message>
        <source>Files that are no LLDP output</source>
        <translation>不是 LLDP 输出的文件</translation>
    </message>
    <message>
        <source>It describes the inside of one server, not the network.</source>
        <translation>它描述的是一台服务器的内部，而不是网络。</translation>
    </message>
    <message>
        <source>Open the output of ibnetdiscover or iblinkinfo.</source>
        <translation>请打开 ibnetdiscover 或 iblinkinfo 的输出。</translation>
    </message>
    <message>
        <source>Save it as GraphML.</source>
        <translation>请另存为 GraphML。</translation>
    </message>
    <message>
        <source>Open Slurm&apos;s topology.conf or topology.yaml.</source>
        <translation>请打开 Slurm 的 topology.conf 或 topology.yaml。</translation>
    </message>
    <message>
        <source>Export the cables from NetBox as CSV.</source>
        <translation>请从 NetBox 把线缆导出为 CSV。</translation>
    </message>
    <message>
        <source>Open the lab&apos;s .clab.yml file.</source>
        <translation>请打开该实验的 .clab.yml 文件。</translation>
    </message>
    <message>
        <source>It is a drawing; list its cables in a table.</source>
        <translation>这是一张图；请把其中的线缆列成表格。</translation>
    </message>
    <message>
        <source>InfiniBand forwarding table</source>
        <translation>InfiniBand 转发表</translation>
    </message>
    <message>
        <source>this is in a format that Closeup does not read: %1. %2</source>
        <translation>这是 Closeup 不读取的格式：%1。%2</translation>
    </message>
    <message>
        <source>this is %1, but in no fabric format that Closeup knows. %2</source>
        <translation>这是 %1，但不是 Closeup 认识的网络格式。%2</translation>
    </message>
    <message>
        <source>It reads cabling tables (with the header from,to,gbps), ibnetdiscover, iblinkinfo, ibdiagnet, UFM plans, LLDP, Slurm topologies, DOT, GraphML, containerlab, NVIDIA Air, NetQ, htsim, ns-3 and SimAI.</source>
        <translation>它可读取布线表（表头为 from,to,gbps）、ibnetdiscover、iblinkinfo、ibdiagnet、UFM 规划、LLDP、Slurm 拓扑、DOT、GraphML、containerlab、NVIDIA Air、NetQ、htsim、ns-3 和 SimAI。</translation>
    </message>
    <message>
        <source>Nodes that repeat an id, and were taken as one</source>
        <translation>ID 重复、被视为同一个的节点</translation>
    </message>
    <message>
        <source>a part of the graph is in another document, which is not read</source>
        <translation>图的一部分在另一个文档中，不会读取</translation>
    </message>
    <message>
        <source>Boxes around other nodes</source>
        <translation>包围其他节点的框</translation>
    </message>
    <message>
        <source>%1 must be above 0</source>
        <translation>%1 必须大于 0</translation>
    </message>
    <message>
        <source>%1 is missing: the file may be cut off</source>
        <translation>缺少 %1：文件可能被截断</translation>
    </message>
    <message>
        <source>Lines that say nothing of the wiring</source>
        <translation>与接线无关的行</translation>
    </message>
    <message>
        <source>%1 needs one value</source>
        <translation>%1 需要一个值</translation>
    </message>
    <message>
        <source>an htsim fat tree has 2 or 3 tiers</source>
        <translation>htsim 胖树有 2 或 3 层</translation>
    </message>
    <message>
        <source>Tiers beyond the declared number</source>
        <translation>超出声明层数的层</translation>
    </message>
    <message>
        <source>Uplinks of the top tier</source>
        <translation>顶层的上行链路</translation>
    </message>
    <message>
        <source>%1 %2 is no multiple of %3 %4</source>
        <translation>%1 %2 不是 %3 %4 的倍数</translation>
    </message>
    <message>
        <source>Radix_Down is %1, but each of these switches reaches %2 others with a Bundle of %3</source>
        <translation>Radix_Down 为 %1，但这些交换机每台以 Bundle %3 连接另外 %2 台</translation>
    </message>
    <message>
        <source>with two tiers, Podsize must equal Nodes</source>
        <translation>两层时，Podsize 必须等于 Nodes</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 switches</source>
        <translation>文件中的交换机超过上限 %1 台</translation>
    </message>
    <message>
        <source>Oversubscribed is %1, but the radices and speeds, which were used, give %2</source>
        <translation>Oversubscribed 为 %1，但实际采用的端口数和速率得出 %2</translation>
    </message>
    <message>
        <source>Half of each switch&apos;s latency is added to the delay of each of its links.</source>
        <translation>每台交换机时延的一半计入其每条链路的时延。</translation>
    </message>
    <message>
        <source>Routers to other subnets</source>
        <translation>通往其他子网的路由器</translation>
    </message>
    <message>
        <source>Lines that are no part of the dump</source>
        <translation>不属于转储内容的行</translation>
    </message>
    <message>
        <source>nodes with a second record, so the file may hold several dumps, whose cables were merged: %1</source>
        <translation>有第二条记录的节点，文件可能包含多份转储，其线缆已合并：%1</translation>
    </message>
    <message>
        <source>ports that are up but not active, and so carry no data, were taken as working: %1</source>
        <translation>已连通但未激活、因而不传数据的端口被视为正常：%1</translation>
    </message>
    <message>
        <source>ports whose width or speed is not understood: %1</source>
        <translation>无法理解宽度或速率的端口：%1</translation>
    </message>
    <message>
        <source>the line &quot;File closed at&quot; is missing: the file may be cut off</source>
        <translation>缺少“File closed at”一行：文件可能被截断</translation>
    </message>
    <message>
        <source>a node&apos;s type must be 1, 2 or 3, not %1</source>
        <translation>节点类型必须是 1、2 或 3，而不是 %1</translation>
    </message>
    <message>
        <source>the section NODES has no node %1</source>
        <translation>NODES 段中没有节点 %1</translation>
    </message>
    <message>
        <source>Sections that hold no cabling: %1 (%2)</source>
        <translation>不含布线的段：%1（%2）</translation>
    </message>
    <message>
        <source>this port has no heading that names its node: give the whole output of iblinkinfo, or that of iblinkinfo -l</source>
        <translation>此端口没有指明其节点的标题：请给出 iblinkinfo 的完整输出，或 iblinkinfo -l 的输出</translation>
    </message>
    <message>
        <source>several nodes have the LID %1 and the description %2: iblinkinfo -l tells them apart</source>
        <translation>多个节点的 LID 都是 %1，描述都是 %2：iblinkinfo -l 可以区分它们</translation>
    </message>
    <message>
        <source>ports that are up, but whose peer did not answer: %1</source>
        <translation>已连通但对端没有应答的端口：%1</translation>
    </message>
    <message>
        <source>%1 could be any of %2, and was taken as a device of its own</source>
        <translation>%1 可能是 %2 中的任何一个，已视为一台单独的设备</translation>
    </message>
    <message>
        <source>Neighbours with no name of their own</source>
        <translation>没有自己名称的邻居</translation>
    </message>
    <message>
        <source>Management ports</source>
        <translation>管理端口</translation>
    </message>
    <message>
        <source>%1 leads to %2 here, and to %3 in another output: two devices have one name, or one output is out of date</source>
        <translation>%1 在这里通向 %2，在另一份输出中通向 %3：两台设备同名，或有一份输出已过时</translation>
    </message>
    <message>
        <source>Devices that list neighbours: %1. Cables seen from both ends, and counted once: %2</source>
        <translation>列出邻居的设备：%1。两端都看到、只计一次的线缆：%2</translation>
    </message>
    <message>
        <source>cables whose ends know each other&apos;s ports by other names, and were paired in the order of their ports: %1</source>
        <translation>两端对彼此端口的称呼不同、按端口顺序配对的线缆：%1</translation>
    </message>
    <message>
        <source>there is no output of these switches, so they may have more cables: %1</source>
        <translation>没有这些交换机的输出，它们可能还有更多线缆：%1</translation>
    </message>
    <message>
        <source>the port %1 has no &quot;lldpNeighborInfo&quot;</source>
        <translation>端口 %1 没有“lldpNeighborInfo”</translation>
    </message>
    <message>
        <source>the row does not fit the table&apos;s columns: it is cut short, or has lost its spaces</source>
        <translation>该行与表格的列对不上：被截断了，或丢失了空格</translation>
    </message>
    <message>
        <source>Lines that are no LLDP output</source>
        <translation>不是 LLDP 输出的行</translation>
    </message>
    <message>
        <source>another output starts here, and nothing says of which device. Keep the prompts, or put each output in a file that is named after its device</source>
        <translation>这里开始另一份输出，但没有说明来自哪台设备。请保留提示符，或把每份输出放入以设备命名的文件</translation>
    </message>
    <message>
        <source>the table has no &quot;Total entries displayed&quot;: it may be cut off</source>
        <translation>表格没有“Total entries displayed”：可能被截断</translation>
    </message>
    <message>
        <source>the table counts %1 entries, and has %2</source>
        <translation>表格声称有 %1 条，实际有 %2 条</translation>
    </message>
    <message>
        <source>JSON that is no LLDP output of a known kind</source>
        <translation>不是已知 LLDP 输出的 JSON</translation>
    </message>
    <message>
        <source>a neighbour has no port: the output may be cut off</source>
        <translation>有一个邻居没有端口：输出可能被截断</translation>
    </message>
    <message>
        <source>neither a prompt nor the file&apos;s name says which device this is from, so it is called %1</source>
        <translation>提示符和文件名都没有说明来自哪台设备，因此称之为 %1</translation>
    </message>
    <message>
        <source>GUIDs with no name</source>
        <translation>没有名称的 GUID</translation>
    </message>
    <message>
        <source>Later names of a GUID</source>
        <translation>同一 GUID 后出现的名称</translation>
    </message>
    <message>
        <source>Text after a name</source>
        <translation>名称之后的文本</translation>
    </message>
    <message>
        <source>Devices that are not in the fabric</source>
        <translation>不在网络中的设备</translation>
    </message>
    <message>
        <source>Lines after the last link</source>
        <translation>最后一条链路之后的行</translation>
    </message>
    <message>
        <source>a link needs two ends</source>
        <translation>链路需要两端</translation>
    </message>
    <message>
        <source>Cables to a switch&apos;s management port, eth0</source>
        <translation>接到交换机管理端口 eth0 的线缆</translation>
    </message>
    <message>
        <source>Ports that are unconnected or lead outside</source>
        <translation>未连接或通向外部的端口</translation>
    </message>
    <message>
        <source>Links that count more cables than they list, of which the listed ones were read</source>
        <translation>计数多于所列线缆的链路，只读取了列出的线缆</translation>
    </message>
    <message>
        <source>Patch panels</source>
        <translation>配线架</translation>
    </message>
    <message>
        <source>Cables between patch panels that join no two devices</source>
        <translation>配线架之间没有连通两台设备的线缆</translation>
    </message>
    <message>
        <source>ports whose cable cannot be traced through the patch panels, and is left out: %1 (%2). Name each front port after its rear port, as in &quot;3&quot; or &quot;MPO1-3&quot;</source>
        <translation>线缆无法穿过配线架追踪、因而略去的端口：%1（%2）。请按后端口给每个前端口命名，例如“3”或“MPO1-3”</translation>
    </message>
    <message>
        <source>Links traced through patch panels, whose front and rear ports were matched by name: %1.</source>
        <translation>穿过配线架追踪的链路，前后端口按名称匹配：%1。</translation>
    </message>
    <message>
        <source>how many GPUs does a server have? Say so with --gpus-per-server, or in the import dialog. Until then a host such as %1, with %2 ports, is one endpoint and there are no rails</source>
        <translation>每台服务器有多少 GPU？请用 --gpus-per-server 或在导入对话框中说明。在此之前，像 %1 这样有 %2 个端口的主机算一个端点，也没有轨道</translation>
    </message>
    <message>
        <source>SimAI keeps one link between two nodes, so parallel cables are written as one link at their summed speed: %1 cables became %2 links</source>
        <translation>SimAI 在两个节点之间只保留一条链路，因此并行线缆写成一条速率相加的链路：%1 根线缆变为 %2 条链路</translation>
    </message>
    <message>
        <source>SimAI takes GPU i to be in server i / %1, but the servers differ in size: it will put GPUs in the wrong server, from %2 on</source>
        <translation>SimAI 认为 GPU i 在服务器 i / %1 中，但服务器大小不一：从 %2 起，它会把 GPU 放错服务器</translation>
    </message>
    <message>
        <source>an Include can be followed only from a file; open the file, or paste %1 in its place</source>
        <translation>只有从文件读取时才能跟随 Include；请打开文件，或把 %1 粘贴到它的位置</translation>
    </message>
    <message>
        <source>Include nests deeper than the limit of %1</source>
        <translation>Include 的嵌套超过上限 %1</translation>
    </message>
    <message>
        <source>there is no file %1 to include</source>
        <translation>要包含的文件 %1 不存在</translation>
    </message>
    <message>
        <source>%1 is included twice, or includes itself</source>
        <translation>%1 被包含了两次，或包含了它自己</translation>
    </message>
    <message>
        <source>Included: %1</source>
        <translation>已包含：%1</translation>
    </message>
    <message>
        <source>Values of a key that the line gives again</source>
        <translation>同一行中再次给出的键的值</translation>
    </message>
    <message>
        <source>%1 belongs to no SwitchName; end the line before it with \</source>
        <translation>%1 不属于任何 SwitchName；请在上一行末尾加 \</translation>
    </message>
    <message>
        <source>Lines of another topology plugin</source>
        <translation>属于其他拓扑插件的行</translation>
    </message>
    <message>
        <source>Lines that define no switch</source>
        <translation>没有定义交换机的行</translation>
    </message>
    <message>
        <source>Nodes of switches that also have child switches</source>
        <translation>同时有子交换机的交换机下的节点</translation>
    </message>
    <message>
        <source>switches with neither nodes nor child switches: %1</source>
        <translation>既没有节点也没有子交换机的交换机：%1</translation>
    </message>
    <message>
        <source>switches that are defined twice, and have the children of both: %1</source>
        <translation>定义了两次、合并了两处子项的交换机：%1</translation>
    </message>
    <message>
        <source>this is a Slurm %1 topology, which names no switches or links. Closeup reads the tree form</source>
        <translation>这是 Slurm 的 %1 拓扑，没有给出交换机或链路。Closeup 读取 tree 形式</translation>
    </message>
    <message>
        <source>a topology needs one of tree, block and flat: the file may be cut off</source>
        <translation>拓扑需要 tree、block 和 flat 之一：文件可能被截断</translation>
    </message>
    <message>
        <source>Other topologies</source>
        <translation>其他拓扑</translation>
    </message>
    <message>
        <source>Of the file&apos;s topologies, the cluster&apos;s default was read: %1.</source>
        <translation>在文件的各个拓扑中，读取了集群的默认拓扑：%1。</translation>
    </message>
    <message>
        <source>Of the file&apos;s topologies, the first tree was read: %1.</source>
        <translation>在文件的各个拓扑中，读取了第一个 tree：%1。</translation>
    </message>
    <message>
        <source>the column %1 must name one switch, and holds %2. A host or a switch that is under several takes a row for each</source>
        <translation>列 %1 必须给出一台交换机，但其值为 %2。位于多台交换机之下的主机或交换机，每台写一行</translation>
    </message>
    <message>
        <source>Names in the column %1 come again under another %2, and were taken as different switches, such as %3.</source>
        <translation>列 %1 中的名称在另一个 %2 之下再次出现，已视为不同的交换机，例如 %3。</translation>
    </message>
    <message>
        <source>Columns, from the hosts up: %1</source>
        <translation>各列，自主机向上：%1</translation>
    </message>
    <message>
        <source>Hosts of the class %1</source>
        <translation>类别为 %1 的主机</translation>
    </message>
    <message>
        <source>Switches of the network %1</source>
        <translation>属于网络 %1 的交换机</translation>
    </message>
    <message>
        <source>traffic may be routed through %1; exclude what belongs to a front-end, management or storage network</source>
        <translation>流量可能经过 %1；请排除属于前端、管理或存储网络的部分</translation>
    </message>
    <message>
        <source>%1 is no state of an alert, as firing and resolved are</source>
        <translation>%1 不是 firing、resolved 这样的告警状态</translation>
    </message>
    <message>
        <source>Alerts whose names do not say that a port or a device is down</source>
        <translation>名称没有说明端口或设备故障的告警</translation>
    </message>
    <message>
        <source>the alert %1 does not name its device and port</source>
        <translation>告警 %1 没有给出设备和端口</translation>
    </message>
    <message>
        <source>Alerts that do not fire yet</source>
        <translation>尚未触发的告警</translation>
    </message>
    <message>
        <source>several parts of %1 have a port %2; name one of them</source>
        <translation>%1 的多个部分都有端口 %2；请指明其中一个</translation>
    </message>
    <message>
        <source>Ports that are up, and have no cable in the fabric</source>
        <translation>已连通、但在网络中没有线缆的端口</translation>
    </message>
    <message>
        <source>skipped, since %1</source>
        <translation>已跳过，因为%1</translation>
    </message>
    <message>
        <source>More lines that are unknown</source>
        <translation>其余未知的行</translation>
    </message>
    <message>
        <source>no line says whether a port or a device is down: %1</source>
        <translation>没有一行说明端口或设备是否故障：%1</translation>
    </message>
    <message>
        <source>nothing that was understood in this list is down or slow</source>
        <translation>此列表中已理解的内容都没有故障或降速</translation>
    </message>
    <message>
        <source>%1 has none of the headings device, port, state and speed</source>
        <translation>%1 没有 device、port、state 和 speed 中的任何一个表头</translation>
    </message>
    <message>
        <source>The ports below are those of %1</source>
        <translation>下面的端口属于 %1</translation>
    </message>
    <message>
        <source>the row does not say whether it is down</source>
        <translation>该行没有说明是否故障</translation>
    </message>
    <message>
        <source>Matched: down</source>
        <translation>已匹配：故障</translation>
    </message>
    <message>
        <source>Matched: slow</source>
        <translation>已匹配：降速</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>No cable</source>
        <translation>无线缆</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Lines: %1 matched, %2 up, %3 unknown, %4 other</source>
        <translation>行数：已匹配 %1，正常 %2，未知 %3，其他 %4</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>理解为</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the column %1 was taken for the state</source>
        <translation>列 %1 被视为状态</translation>
    </message>
    <message>
        <source>the column %1 was taken for the port</source>
        <translation>列 %1 被视为端口</translation>
    </message>
    <message>
        <source>no column says what is down, and Closeup does not know %1. Add a column &quot;state&quot;, or keep only the devices and ports that are down</source>
        <translation>没有一列说明什么故障了，而 Closeup 不认识 %1。请添加“state”列，或只保留故障的设备和端口</translation>
    </message>
    <message>
        <source>%1 is no width, as 2x and 4x are</source>
        <translation>%1 不是 2x、4x 这样的宽度</translation>
    </message>
    <message>
        <source>the row may be about one port of %1, and Closeup does not know %2. Head the column of ports &quot;port&quot;, or remove the others</source>
        <translation>该行可能指 %1 的某个端口，而 Closeup 不认识 %2。请把端口列的表头写成“port”，或删除其他列</translation>
    </message>
    <message>
        <source>the row gives no port of %1</source>
        <translation>该行没有给出 %1 的端口</translation>
    </message>
    <message>
        <source>these have been down since their counters were cleared: %1</source>
        <translation>自计数器清零以来，这些端口曾经断开：%1</translation>
    </message>
    <message>
        <source>Lines that are about no port</source>
        <translation>与端口无关的行</translation>
    </message>
    <message>
        <source>no heading above this line names its switch; iblinkinfo -l names it on each line</source>
        <translation>此行上方没有指明其交换机的标题；iblinkinfo -l 会在每行给出</translation>
    </message>
    <message>
        <source>Counters of %1</source>
        <translation>%1 的计数器</translation>
    </message>
    <message>
        <source>%1 has no status that Closeup knows</source>
        <translation>%1 没有 Closeup 认识的状态</translation>
    </message>
    <message>
        <source>nothing names the device of these ports; paste its prompt above them, as in &quot;leaf1#show interfaces status&quot;</source>
        <translation>没有指明这些端口所属的设备；请在上方粘贴其提示符，例如“leaf1#show interfaces status”</translation>
    </message>
    <message>
        <source>Line %1 is later</source>
        <translation>第 %1 行更晚</translation>
    </message>
    <message>
        <source>Lines above the headings</source>
        <translation>表头上方的行</translation>
    </message>
    <message>
        <source>there is no STATE column, so every node with a reason is taken as down</source>
        <translation>没有 STATE 列，因此每个带有原因的节点都视为故障</translation>
    </message>
    <message>
        <source>the row has fewer cells than the header</source>
        <translation>该行的单元格比表头少</translation>
    </message>
    <message>
        <source>%1 is none of Slurm&apos;s states</source>
        <translation>%1 不是 Slurm 的状态</translation>
    </message>
    <message>
        <source>none of these nodes is in this fabric: %1</source>
        <translation>这些节点都不在此网络中：%1</translation>
    </message>
    <message>
        <source>taken as down, since their nodes are not available: %1</source>
        <translation>视为故障，因为其节点不可用：%1</translation>
    </message>
    <message>
        <source>taken as up, since their nodes still respond: %1</source>
        <translation>视为正常，因为其节点仍有响应：%1</translation>
    </message>
    <message>
        <source>Messages that tell of no link going down or up</source>
        <translation>与链路断开或恢复无关的消息</translation>
    </message>
    <message>
        <source>the message does not start with a time and a device</source>
        <translation>消息没有以时间和设备开头</translation>
    </message>
    <message>
        <source>a YAML alias stands inside its own anchor</source>
        <translation>YAML 别名位于它自己的锚点之内</translation>
    </message>
    <message>
        <source>a YAML key must be a name</source>
        <translation>YAML 的键必须是名称</translation>
    </message>
    <message>
        <source>the YAML is damaged, or has more than the limit of %1 documents</source>
        <translation>YAML 已损坏，或文档数超过上限 %1</translation>
    </message>
    <message>
        <source>YAML documents after the first</source>
        <translation>第一个之后的 YAML 文档</translation>
    </message>
    <message>
        <source>Head the price of one part, in dollars, &quot;unit_price&quot;</source>
        <translation>请把单个部件的美元价格的表头写成“unit_price”</translation>
    </message>
    <message>
        <source>Head the power of one part &quot;unit_watts&quot;</source>
        <translation>请把单个部件功耗的表头写成“unit_watts”</translation>
    </message>
    <message>
        <source>Give the final price of one part, in dollars</source>
        <translation>请给出单个部件的最终美元价格</translation>
    </message>
    <message>
        <source>%1 has other figures in a row above; keep one of the two</source>
        <translation>%1 在上面某行有不同的数字；请只保留一行</translation>
    </message>
    <message>
        <source>Parts that this fabric does not have</source>
        <translation>此网络没有的部件</translation>
    </message>
    <message>
        <source>Each row names one member, and a cable is written as in leaf1:swp1--spine2:swp3</source>
        <translation>每行给出一个成员，线缆写成 leaf1:swp1--spine2:swp3 的形式</translation>
    </message>
    <message>
        <source>Head the one column to group by &quot;group&quot;</source>
        <translation>请把用于分组的那一列的表头写成“group”</translation>
    </message>
    <message>
        <source>there is no section %1: the file may be cut off</source>
        <translation>没有 %1 段：文件可能被截断</translation>
    </message>
    <message>
        <source>the section %1 has no end: the file may be cut off</source>
        <translation>%1 段没有结尾：文件可能被截断</translation>
    </message>
    <message>
        <source>the section %1 comes twice: give one run only</source>
        <translation>%1 段出现了两次：请只给出一次运行</translation>
    </message>
    <message>
        <source>the section %1 has no column %2</source>
        <translation>%1 段没有列 %2</translation>
    </message>
    <message>
        <source>this row of %1 has %2 cells under %3 headings</source>
        <translation>%1 的这一行有 %2 个单元格，而表头有 %3 个</translation>
    </message>
    <message>
        <source>expected a number under %1, not %2</source>
        <translation>%1 之下应为数字，而不是 %2</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>not used: %1</source>
        <translation>未使用：%1</translation>
    </message>
    <message>
        <source>this would overwrite the input file %1, so nothing was written. Choose another name or folder; on the command line, --overwrite replaces it</source>
        <translation>这会覆盖输入文件 %1，因此没有写入任何内容。请另选名称或文件夹；在命令行中，--overwrite 可以覆盖它</translation>
    </message>
    <message>
        <source>Rows above the headings</source>
        <translation>表头上方的行</translation>
    </message>
    <message>
        <source>Columns with no heading, by number</source>
        <translation>没有表头的列（按序号）</translation>
    </message>
    <message>
        <source>the unit of %1 is in capitals, and was read as bytes per second. For bits, write it as in Gb/s</source>
        <translation>%1 的单位是大写的，已按字节每秒读取。如果是比特，请写成 Gb/s 的形式</translation>
    </message>
    <message>
        <source>the column %1 could change the answer, and is not understood. %2. To go on without it, remove it or head it &quot;notes&quot;</source>
        <translation>列 %1 可能改变结果，但无法理解。%2。若要不用它继续，请删除它或把表头写成“notes”</translation>
    </message>
    <message>
        <source>Repeated headings</source>
        <translation>重复的表头</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Rows of totals</source>
        <translation>合计行</translation>
    </message>
    <message>
        <source>the column %1 holds the date or time %2, which is what a spreadsheet makes of entries such as 1/1. Format the column as text, and enter it again</source>
        <translation>列 %1 的值是日期或时间 %2，电子表格会把 1/1 这类输入变成这样。请把该列设为文本格式后重新输入</translation>
    </message>
    <message>
        <source>the column %1 holds a formula with no stored value. Open the workbook in a spreadsheet program, and save it</source>
        <translation>列 %1 中有未保存结果的公式。请用电子表格程序打开工作簿并保存</translation>
    </message>
    <message>
        <source>the column %1 holds %2, the error of a spreadsheet&apos;s formula. Mend the formula, or remove the row</source>
        <translation>列 %1 的值为 %2，这是电子表格公式的错误。请修正公式，或删除该行</translation>
    </message>
    <message>
        <source>the column %1 holds %2, which stands for no value. Fill it in, or remove the row</source>
        <translation>列 %1 的值为 %2，表示没有值。请填写，或删除该行</translation>
    </message>
    <message>
        <source>this is an .xls or .ods workbook, or one with a password. Open it, and choose File &gt; Save As for a plain .xlsx or CSV</source>
        <translation>这是 .xls 或 .ods 工作簿，或带密码的工作簿。请打开它，用“文件 &gt; 另存为”存为普通的 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheets</source>
        <translation>这不是工作簿，因此没有工作表</translation>
    </message>
    <message>
        <source>Head a rate &quot;gbps&quot; and a size &quot;bytes&quot;, or give the unit as in &quot;rate (Mb/s)&quot;</source>
        <translation>请把速率的表头写成“gbps”，大小写成“bytes”，或像“rate (Mb/s)”这样给出单位</translation>
    </message>
    <message>
        <source>A flow ends only if a column &quot;bytes&quot; gives its size</source>
        <translation>只有“bytes”列给出大小时，流才会结束</translation>
    </message>
    <message>
        <source>Head a flow&apos;s start &quot;start_us&quot;, or give the unit as in &quot;start (ms)&quot;</source>
        <translation>请把流的开始时间的表头写成“start_us”，或像“start (ms)”这样给出单位</translation>
    </message>
    <message>
        <source>Put the unit in the heading or the cells of the numbers</source>
        <translation>请把单位写在数字的表头或单元格中</translation>
    </message>
    <message>
        <source>Each row is one flow from src to dst, or as many as a column &quot;count&quot; says</source>
        <translation>每行是从 src 到 dst 的一条流，或“count”列所给出的条数</translation>
    </message>
    <message>
        <source>The traffic&apos;s column %1 was read as a number of flows, each with the row&apos;s rate and size.</source>
        <translation>流量的列 %1 被读作流的条数，每条都取该行的速率和大小。</translation>
    </message>
    <message>
        <source>The traffic matrix&apos;s unit %1 is in capitals, so it could mean bits or bytes. It was read as bytes per second; --matrix-unit says otherwise.</source>
        <translation>流量矩阵的单位 %1 是大写的，可能指比特，也可能指字节。已按字节每秒读取；可用 --matrix-unit 另行指定。</translation>
    </message>
    <message>
        <source>Rows above the numbers</source>
        <translation>数字上方的行</translation>
    </message>
    <message>
        <source>Lines after the flows</source>
        <translation>流之后的行</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut off (%1). Open it, and choose File &gt; Save As</source>
        <translation>工作簿已损坏或被截断（%1）。请打开它，选择“文件 &gt; 另存为”</translation>
    </message>
    <message>
        <source>unpacked, the workbook is larger than the limit of %1</source>
        <translation>工作簿解压后超过大小上限 %1</translation>
    </message>
    <message>
        <source>hidden rows were read like the others: %1</source>
        <translation>隐藏的行与其他行一样被读取：%1</translation>
    </message>
    <message>
        <source>rows with cells that are struck out were read like the others: %1</source>
        <translation>含删除线单元格的行与其他行一样被读取：%1</translation>
    </message>
    <message>
        <source>rows that took a value from a merged cell above: %1</source>
        <translation>从上方合并单元格取值的行：%1</translation>
    </message>
    <message>
        <source>the workbook is damaged in this row. Open it, and choose File &gt; Save As</source>
        <translation>工作簿在这一行已损坏。请打开它，选择“文件 &gt; 另存为”</translation>
    </message>
    <message>
        <source>there is no sheet %1 with cells; the sheets are %2</source>
        <translation>没有含单元格的工作表 %1；现有工作表为 %2</translation>
    </message>
    <message>
        <source>this is no .xlsx workbook. Open it, and choose File &gt; Save As for .xlsx or CSV</source>
        <translation>这不是 .xlsx 工作簿。请打开它，用“文件 &gt; 另存为”存为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>Hidden sheets</source>
        <translation>隐藏的工作表</translation>
    </message>
    <message>
        <source>%1 cannot have been found faster than its speed</source>
        <translation>%1 被发现时的速率不可能高于它的速率</translation>
    </message>
    <message>
        <source>a missing NIC needs a host, a switch and a speed above 0</source>
        <translation>缺失的网卡需要主机、交换机和大于 0 的速率</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>前端</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of: %2</source>
        <translation>“%1”可能是以下任何一个：%2</translation>
    </message>
    <message>
        <source>nothing is named &quot;%1&quot;</source>
        <translation>没有名为“%1”的对象</translation>
    </message>
    <message>
        <source>List each</source>
        <translation>逐条列出</translation>
    </message>
    <message>
        <source>Each line of the list is shown here, with what it was taken for.</source>
        <translation>列表的每一行都会显示在这里，并注明被理解为什么。</translation>
    </message>
    <message>
        <source>Paste lines such as &quot;leaf1 swp3&quot; or &quot;leaf1:swp3 HDR&quot;, a table of ports, syslog lines, alerts, or the output of iblinkinfo, ibqueryerrors, show interfaces status or sinfo.</source>
        <translation>可粘贴“leaf1 swp3”或“leaf1:swp3 HDR”这样的行、端口表、syslog 行、告警，或 iblinkinfo、ibqueryerrors、show interfaces status、sinfo 的输出。</translation>
    </message>
    <message>
        <source>Point here for all %1 notes.</source>
        <translation>指向这里可查看全部 %1 条说明。</translation>
    </message>
    <message>
        <source>Import a folder of LLDP outputs</source>
        <translation>导入 LLDP 输出文件夹</translation>
    </message>
    <message>
        <source>Import a &amp;folder of LLDP outputs…</source>
        <translation>导入 LLDP 输出文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>One on each line, setting tier, server, rail, group, block, pod, plane, chassis, class or network:
agg*:tier=spine
*-nic?:server=$1
nas*:class=storage
fe*:network=front-end</source>
        <translation>每行一条，设置 tier、server、rail、group、block、pod、plane、chassis、class 或 network：
agg*:tier=spine
*-nic?:server=$1
nas*:class=storage
fe*:network=front-end</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>This workbook has several sheets. The one to read:</source>
        <translation>此工作簿有多个工作表。要读取的是：</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This is an input, which Closeup has read:
%1

Overwrite it? What it holds now will be lost.</source>
        <translation>这是 Closeup 已读取的输入文件：
%1

要覆盖它吗？其现有内容将丢失。</translation>
    </message>
    <message>
        <source>class: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>network: %1</source>
        <translation>网络：%1</translation>
    </message>
    <message>
        <source>chassis %1</source>
        <translation>机框 %1</translation>
    </message>
    <message>
        <source>found at %1</source>
        <translation>发现时为 %1</translation>
    </message>
    <message>
        <source>%1 stays within the %2 row.</source>
        <translation>%1 的两端都在 %2 层。</translation>
    </message>
    <message>
        <source>Cables within the %1 row, where few have one</source>
        <translation>%1 层内部的线缆，而该层很少有这种线缆</translation>
    </message>
    <message>
        <source>cables within a row, where few have one</source>
        <translation>同一层内部少见的线缆</translation>
    </message>
    <message>
        <source>%1 has no live link: %2.</source>
        <translation>%1 没有可用链路：%2。</translation>
    </message>
    <message>
        <source>%1 have no live link: %2.</source>
        <translation>%1 没有可用链路：%2。</translation>
    </message>
    <message>
        <source>Live endpoints</source>
        <translation>在线端点</translation>
    </message>
    <message>
        <source>a number of cables</source>
        <translation>线缆数量</translation>
    </message>
    <message>
        <source>names that differ only in case were taken as one device, such as %1 and %2</source>
        <translation>只有大小写不同的名称被视为同一台设备，例如 %1 和 %2</translation>
    </message>
    <message>
        <source>a device is named &quot;0&quot;, which is also what a formula makes of an empty cell. If it is no device, exclude it</source>
        <translation>有一台设备名为“0”，而公式也会把空单元格变成 0。如果它不是设备，请排除它</translation>
    </message>
    <message>
        <source>NVLink cables</source>
        <translation>NVLink 线缆</translation>
    </message>
    <message>
        <source>Ports that are spare or reserved</source>
        <translation>备用或预留的端口</translation>
    </message>
    <message>
        <source>Give each device&apos;s output a file of its own, as dshbak -d does, and open the folder.</source>
        <translation>请像 dshbak -d 那样把每台设备的输出各存为一个文件，再打开文件夹。</translation>
    </message>
    <message>
        <source>no neighbour calls these devices what their prompts or files do, so each may be in the fabric twice: %1. Name each file after its device&apos;s host name</source>
        <translation>没有邻居使用这些设备的提示符或文件所给的名称，因此它们可能在网络中各出现两次：%1。请用设备的主机名给每个文件命名</translation>
    </message>
    <message>
        <source>%1 is not understood as one port of %2</source>
        <translation>无法把 %1 理解为 %2 的一个端口</translation>
    </message>
    <message>
        <source>a row whose port is blank was taken for its whole switch</source>
        <translation>端口为空的行被理解为整台交换机</translation>
    </message>
    <message>
        <source>in the fabric, the cable on this port has another far end than the row gives</source>
        <translation>在网络中，此端口上线缆的远端与该行所写的不同</translation>
    </message>
    <message>
        <source>counters do not say what is down now, so errors alone fail none of these ports; ibqueryerrors -r gives their states: %1</source>
        <translation>计数器不能说明现在什么故障了，因此仅有错误不会使这些端口故障；ibqueryerrors -r 会给出它们的状态：%1</translation>
    </message>
    <message>
        <source>in dates such as %1 the month was taken to come first; write them as in 2026-03-31 to be sure</source>
        <translation>在 %1 这样的日期中，月份被视为在前；为确保无误，请写成 2026-03-31 的形式</translation>
    </message>
    <message>
        <source>the time is missing or not understood, so the order of the lines says which event is the last. Write it as in 2026-03-31 14:05</source>
        <translation>时间缺失或无法理解，因此按行的顺序判断最后的事件。请写成 2026-03-31 14:05 的形式</translation>
    </message>
    <message>
        <source>this flow is a share of a larger demand: edit its cell in the traffic matrix</source>
        <translation>这条流是一项更大需求的一部分：请在流量矩阵中编辑它所在的格</translation>
    </message>
    <message>
        <source>Charts and tables</source>
        <translation>图表与表格</translation>
    </message>
    <message>
        <source>--schematic draws the whole fabric, and goes with neither --only nor --focus</source>
        <translation>--schematic 绘制整个网络，不能与 --only 或 --focus 同用</translation>
    </message>
    <message>
        <source>only the schematic can be written as .drawio: add --schematic</source>
        <translation>只有架构图可以写成 .drawio：请加上 --schematic</translation>
    </message>
    <message>
        <source>--focus names nothing that --only shows</source>
        <translation>--focus 指定的对象不在 --only 显示的范围内</translation>
    </message>
    <message>
        <source>.png, .svg or .pdf; for the schematic also .drawio</source>
        <translation>.png、.svg 或 .pdf；架构图还可用 .drawio</translation>
    </message>
    <message>
        <source>Show only a rail, a plane, a job or any other name; or &apos;paths:A + B&apos;, or pauses</source>
        <translation>只显示一条轨道、一个平面、一个作业或其他名称；也可以是 &apos;paths:A + B&apos; 或 pauses</translation>
    </message>
    <message>
        <source>Draw the schematic, with like containers folded together</source>
        <translation>绘制架构图，相同的单元合并为一个</translation>
    </message>
    <message>
        <source>Draw the map, a lens or the schematic to a picture file</source>
        <translation>把拓扑图、局部视图或架构图画成图片文件</translation>
    </message>
    <message>
        <source>One .pdf or .pptx, or .png or .svg for numbered pictures</source>
        <translation>一个 .pdf 或 .pptx；用 .png 或 .svg 则得到带编号的图片</translation>
    </message>
    <message>
        <source>Give all one with --traffic or --job.</source>
        <translation>请用 --traffic 或 --job 为它们指定同一负载。</translation>
    </message>
    <message>
        <source>Leave out the ten measures and a design&apos;s worst failure, which take longest</source>
        <translation>不计算耗时最长的十项指标和设计的最严重故障</translation>
    </message>
    <message>
        <source>Include a comparison with another design or scenario</source>
        <translation>加入与另一个设计或场景的对比</translation>
    </message>
    <message>
        <source>Write a report: of the design, of the failures if there are any, or with --take of a drain</source>
        <translation>生成报告：关于设计；有故障时关于故障；带 --take 时关于下线</translation>
    </message>
    <message>
        <source>Demanded</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Multiply every demand, and report how much of it is delivered</source>
        <translation>把所有需求乘以倍数，并报告能送达多少</translation>
    </message>
    <message>
        <source>Each cell is what is delivered, at fair shares, from its row to its column.</source>
        <translation>每格是按公平份额从所在行送达所在列的流量。</translation>
    </message>
    <message>
        <source>Tabulate who delivers how much to whom, in a form that --traffic reads back</source>
        <translation>列出谁向谁送达多少流量，格式可由 --traffic 读回</translation>
    </message>
    <message>
        <source>What the rows and columns are</source>
        <translation>行和列的级别</translation>
    </message>
    <message>
        <source>Only inside this container</source>
        <translation>仅限此单元内部</translation>
    </message>
    <message>
        <source>Suggest a better placement for a job, around the present failures and jobs</source>
        <translation>避开现有故障和作业，为作业推荐更好的放置</translation>
    </message>
    <message>
        <source>This fabric has no rails or planes.</source>
        <translation>此网络没有轨道或平面。</translation>
    </message>
    <message>
        <source>List each rail and plane with its load, and its full, paused and down links</source>
        <translation>列出每条轨道和每个平面的负载，以及满载、暂停和故障的链路</translation>
    </message>
    <message>
        <source>Only the rails of this container</source>
        <translation>仅限此单元的轨道</translation>
    </message>
    <message>
        <source>All %1 of the demand is met.</source>
        <translation>%1 的需求全部得到满足。</translation>
    </message>
    <message>
        <source>%1 of the %2 demanded is delivered. Not met: %3.</source>
        <translation>需求为 %2，送达 %1。未满足：%3。</translation>
    </message>
    <message>
        <source>Some demand has no path, so no lighter load would be met in full.</source>
        <translation>部分需求没有路径，因此负载再轻也无法全部满足。</translation>
    </message>
    <message>
        <source>NVLink fills first, at %1 of the demand.</source>
        <translation>NVLink 最先满载，此时为需求的 %1。</translation>
    </message>
    <message>
        <source>The headroom is %1 at most. Without the other traffic, %2 would fill first.</source>
        <translation>余量至多为 %1。若没有其他流量，%2 将最先满载。</translation>
    </message>
    <message>
        <source>The first link fills at %1 of the demand: %2.</source>
        <translation>达到需求的 %1 时第一条链路满载：%2。</translation>
    </message>
    <message>
        <source>Delivered against demanded, draw %1</source>
        <translation>送达与需求，抽样 %1</translation>
    </message>
    <message>
        <source>Delivered against demanded</source>
        <translation>送达与需求</translation>
    </message>
    <message>
        <source>No flow states a demand. Give the traffic a rate, or scale it below 1.</source>
        <translation>没有流指定需求。请为流量设定速率，或把倍数调到 1 以下。</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部送达</translation>
    </message>
    <message>
        <source>%1 flows share %2, while a typical uplink of %3 has %4. More queue pairs or spraying would spread them.</source>
        <translation>%1 条流共用 %2，而 %3 的上行链路通常有 %4 条。增加队列对或使用喷洒可以分散它们。</translation>
    </message>
    <message>
        <source>Carried in all</source>
        <translation>累计传输</translation>
    </message>
    <message>
        <source>there is no traffic</source>
        <translation>没有流量</translation>
    </message>
    <message>
        <source>no flow states a demand</source>
        <translation>没有流指定需求</translation>
    </message>
    <message>
        <source>%1 of the demand is met</source>
        <translation>满足了 %1 的需求</translation>
    </message>
    <message>
        <source>at most: other traffic is left out</source>
        <translation>上限：未计入其他流量</translation>
    </message>
    <message>
        <source>times the demand, until a link fills</source>
        <translation>倍需求时有链路满载</translation>
    </message>
    <message>
        <source>Demand not met</source>
        <translation>未满足的需求</translation>
    </message>
    <message>
        <source>%1: name one pod, block, group or server</source>
        <translation>%1：请指定一个 Pod、Block、组或服务器</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Bill of materials and power</source>
        <translation>物料清单与功耗</translation>
    </message>
    <message>
        <source>The worst single failure</source>
        <translation>最严重的单点故障</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>The ten measures</source>
        <translation>十项指标</translation>
    </message>
    <message>
        <source>Dragonfly of %1 groups with %2 switches each</source>
        <translation>Dragonfly，%1 个组，每组 %2 台交换机</translation>
    </message>
    <message>
        <source>%1 switches cabled to each other</source>
        <translation>%1 台相互连接的交换机</translation>
    </message>
    <message>
        <source>Ring of %1 switches</source>
        <translation>%1 台交换机组成的环</translation>
    </message>
    <message>
        <source>%1 torus</source>
        <translation>%1 环面</translation>
    </message>
    <message>
        <source>%1 mesh</source>
        <translation>%1 网格</translation>
    </message>
    <message>
        <source>there is no job &quot;%1&quot;: the scenario has none</source>
        <translation>没有作业“%1”：场景中没有任何作业</translation>
    </message>
    <message>
        <source>there is no job &quot;%1&quot;; the nearest is &quot;%2&quot;</source>
        <translation>没有作业“%1”；最接近的是“%2”</translation>
    </message>
    <message>
        <source>no link is paused, so there is no pause tree to show</source>
        <translation>没有链路被暂停，因此没有可显示的暂停树</translation>
    </message>
    <message>
        <source>Only job %1</source>
        <translation>仅作业 %1</translation>
    </message>
    <message>
        <source>Only the paths %1</source>
        <translation>仅路径 %1</translation>
    </message>
    <message>
        <source>Only the worst pause tree</source>
        <translation>仅最严重的暂停树</translation>
    </message>
    <message>
        <source>Only the pause tree of %1</source>
        <translation>仅 %1 的暂停树</translation>
    </message>
    <message>
        <source>Only %1 items</source>
        <translation>仅 %1 项</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>rail %1 of %2</source>
        <translation>%2 的轨道 %1</translation>
    </message>
    <message>
        <source>The mean of its live links, each in its busier direction</source>
        <translation>其正常链路的平均值，每条链路取较忙的方向</translation>
    </message>
    <message>
        <source>%1 tier</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>%1 tiers</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>%1 on %2 separate networks of %3</source>
        <translation>%1，分布在 %2 个独立网络上，各有 %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>%1, at %2 or better</source>
        <translation>%1，收敛比不高于 %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，收敛比 %2</translation>
    </message>
    <message>
        <source>Oversubscribed %1 from %2 to %3: %4</source>
        <translation>从 %2 到 %3 的收敛比为 %1：%4</translation>
    </message>
    <message>
        <source>Speeds that the file does not give are assumed.</source>
        <translation>文件未给出的速率为假设值。</translation>
    </message>
    <message>
        <source>The containers of a card differ in detail.</source>
        <translation>同一张卡片中的单元在细节上有差异。</translation>
    </message>
    <message>
        <source>%1 × %2G to %3G</source>
        <translation>%1 × %2G 至 %3G</translation>
    </message>
    <message>
        <source>%1 down</source>
        <comment>toward the hosts</comment>
        <translation>下行 %1</translation>
    </message>
    <message>
        <source>%1 across</source>
        <translation>横向 %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <comment>toward the core</comment>
        <translation>上行 %1</translation>
    </message>
    <message>
        <source>typically %1</source>
        <translation>通常为 %1</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Cables of each</source>
        <translation>每台的线缆</translation>
    </message>
    <message>
        <source>Cables up</source>
        <translation>上行线缆</translation>
    </message>
    <message>
        <source>Capacity up</source>
        <translation>上行容量</translation>
    </message>
    <message>
        <source>Down to up</source>
        <translation>下行比上行</translation>
    </message>
    <message>
        <source>How %1 is built</source>
        <translation>%1 的架构</translation>
    </message>
    <message>
        <source>Parts that are alike are drawn once, with their number. Beside each tier stand its switches, its cables, and the ratio of what comes in from below to what can go on up.</source>
        <translation>相同的部分只画一次，并标出数量。每层旁边列出它的交换机、线缆，以及下方进入的带宽与可继续上行的带宽之比。</translation>
    </message>
    <message>
        <source>Fair share: the rate that each flow would get if every full link were divided evenly among its flows.</source>
        <translation>公平份额：若每条满载链路都在其各条流之间均分，每条流得到的速率。</translation>
    </message>
    <message>
        <source>Lowest found: a search tried many ways to halve the cluster. The true worst may be lower, never higher.</source>
        <translation>已找到的最低值：搜索尝试了多种把集群对半分的方式。真正的最差值可能更低，不会更高。</translation>
    </message>
    <message>
        <source>Offered: what the senders&apos; own links could put into the fabric. The demand may be higher.</source>
        <translation>发送量：发送方自己的链路能送入网络的流量。需求可能更高。</translation>
    </message>
    <message>
        <source>Hash draw: one of the many ways in which ECMP could assign the flows to paths.</source>
        <translation>哈希抽样：ECMP 把流分配到路径的众多可能方式之一。</translation>
    </message>
    <message>
        <source>The new fabric lacks the servers of these jobs, so they were moved to its first free ones: %1.</source>
        <translation>新网络没有这些作业的服务器，因此已把它们移到最前面的空闲服务器上：%1。</translation>
    </message>
    <message>
        <source>a demand is [src, dst], optionally followed by gbps, bytes and start_us</source>
        <translation>一项需求写作 [src, dst]，其后可跟 gbps、bytes 和 start_us</translation>
    </message>
    <message>
        <source>there is not enough memory to pack the file</source>
        <translation>内存不足，无法打包文件</translation>
    </message>
    <message>
        <source>this traffic has %1 pairs or more even between ToRs, and the limit is %2: name larger containers</source>
        <translation>即使按 ToR 聚合，此流量也至少有 %1 对，而上限是 %2：请指定更大的单元</translation>
    </message>
    <message>
        <source>name two endpoints, as in &quot;paths:A + B&quot;</source>
        <translation>请指定两个端点，如“paths:A + B”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a link: name an endpoint, a server, a ToR or a container</source>
        <translation>“%1”是链路：请指定端点、服务器、ToR 或单元</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no endpoints, so it can neither send nor receive</source>
        <translation>“%1”没有端点，因此既不能发送也不能接收</translation>
    </message>
    <message>
        <source>%1 demand</source>
        <translation>%1 项需求</translation>
    </message>
    <message>
        <source>%1 demands</source>
        <translation>%1 项需求</translation>
    </message>
    <message>
        <source>Where pauses start, and whom they hurt</source>
        <translation>暂停从哪里开始，又影响了谁</translation>
    </message>
    <message>
        <source>Simulate with PFC alone</source>
        <translation>仅用 PFC 仿真</translation>
    </message>
    <message>
        <source>Show only this tree</source>
        <translation>只显示这棵树</translation>
    </message>
    <message>
        <source>draw.io diagram (*.drawio)</source>
        <translation>draw.io 图 (*.drawio)</translation>
    </message>
    <message>
        <source>Show only this job</source>
        <translation>只显示此作业</translation>
    </message>
    <message>
        <source>Add a job…</source>
        <translation>添加作业…</translation>
    </message>
    <message>
        <source>Each direction of each link</source>
        <translation>每条链路的每个方向</translation>
    </message>
    <message>
        <source>Rails of</source>
        <translation>轨道所属</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>[ and ] step through them, and Esc leaves.</source>
        <translation>按 [ 和 ] 逐个切换，按 Esc 退出。</translation>
    </message>
    <message>
        <source>Esc leaves.</source>
        <translation>按 Esc 退出。</translation>
    </message>
    <message>
        <source>Rails of the whole cluster</source>
        <translation>整个集群的轨道</translation>
    </message>
    <message>
        <source>Rails of %1</source>
        <translation>%1 的轨道</translation>
    </message>
    <message>
        <source>Who sends to whom, and how much more would fit</source>
        <translation>谁发给谁，还能容纳多少</translation>
    </message>
    <message>
        <source>The matrix is out of date. Try again once solving has finished.</source>
        <translation>矩阵已过期。请在求解完成后重试。</translation>
    </message>
    <message>
        <source>Set a demand</source>
        <translation>设定需求</translation>
    </message>
    <message>
        <source>The total from all endpoints of the one to all of the other, spread evenly. It replaces the traffic between them, but not that of jobs. 0 removes it.</source>
        <translation>从一方所有端点到另一方所有端点的总量，均匀分布。它取代两者之间的流量，但不影响作业的流量。填 0 则移除。</translation>
    </message>
    <message>
        <source>As fast as it can</source>
        <translation>尽可能快</translation>
    </message>
    <message>
        <source>a deck&apos;s name must end in .pdf, .pptx, .png or .svg</source>
        <translation>幻灯片的文件名必须以 .pdf、.pptx、.png 或 .svg 结尾</translation>
    </message>
    <message>
        <source>Schematic</source>
        <translation>架构图</translation>
    </message>
    <message>
        <source>PowerPoint, with editable text (*.pptx)</source>
        <translation>PowerPoint，文字可编辑 (*.pptx)</translation>
    </message>
    <message>
        <source>Nothing has failed, so the report is of the design: its schematic, bill, power, worst single failure and ten measures, in one HTML or PDF file. The CSV files and the scenario go beside it.</source>
        <translation>没有故障，因此报告的内容是设计本身：架构图、物料清单、功耗、最严重的单点故障和十项指标，写入一个 HTML 或 PDF 文件。CSV 文件和场景保存在它旁边。</translation>
    </message>
    <message>
        <source>The ten measures and the worst single failure</source>
        <translation>十项指标和最严重的单点故障</translation>
    </message>
    <message>
        <source>Show only these paths</source>
        <translation>只显示这些路径</translation>
    </message>
    <message>
        <source>Factor on every demand</source>
        <translation>所有需求的倍数</translation>
    </message>
    <message>
        <source>Replace the traffic</source>
        <translation>替换流量</translation>
    </message>
    <message>
        <source>A list of src, dst and gbps or bytes, or a square matrix, of GPUs, servers, ToRs or pods; or an htsim or ns-3 file. You can also drop it on the window.</source>
        <translation>由 src、dst 和 gbps 或 bytes 组成的列表，或方阵，对象可以是 GPU、服务器、ToR 或 Pod；也可以是 htsim 或 ns-3 文件。也可以把它拖到窗口上。</translation>
    </message>
    <message>
        <source>Add to the traffic</source>
        <translation>添加到流量</translation>
    </message>
    <message>
        <source>Each flow, with its rate</source>
        <translation>每条流及其速率</translation>
    </message>
    <message>
        <source>Send a random permutation</source>
        <translation>发送随机置换流量</translation>
    </message>
    <message>
        <source>network %1</source>
        <translation>网络 %1</translation>
    </message>
    <message>
        <source>only the schematic can be written as .drawio</source>
        <translation>只有架构图可以写成 .drawio</translation>
    </message>
    <message>
        <source>There are no jobs.</source>
        <translation>没有作业。</translation>
    </message>
    <message>
        <source>Rail and its plane</source>
        <translation>轨道及其平面</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Click to select · double-click to go to the map</source>
        <translation>单击选择 · 双击转到拓扑图</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>%1 spine</source>
        <translation>%1 台 Spine</translation>
    </message>
    <message>
        <source>%1 core</source>
        <translation>%1 台 Core</translation>
    </message>
    <message>
        <source>%1, with NVLink</source>
        <translation>%1，带 NVLink</translation>
    </message>
    <message>
        <source>%1, rail %2</source>
        <translation>%1，轨道 %2</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 故障</translation>
    </message>
    <message>
        <source>in %1 chassis</source>
        <translation>位于 %1 个机框中</translation>
    </message>
    <message>
        <source>in %1 planes</source>
        <translation>位于 %1 个平面中</translation>
    </message>
    <message>
        <source>in %1 server</source>
        <translation>位于 %1 台服务器中</translation>
    </message>
    <message>
        <source>in %1 servers</source>
        <translation>位于 %1 台服务器中</translation>
    </message>
    <message>
        <source>oversubscribed %1</source>
        <translation>收敛比 %1</translation>
    </message>
    <message>
        <source>Fail the selection, or else a switch</source>
        <translation>使所选对象故障；未选择时使一台交换机故障</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Show onl&amp;y</source>
        <translation>只显示(&amp;Y)</translation>
    </message>
    <message>
        <source>Show only this</source>
        <translation>只显示此项</translation>
    </message>
    <message>
        <source>One rail</source>
        <translation>一条轨道</translation>
    </message>
    <message>
        <source>One job</source>
        <translation>一个作业</translation>
    </message>
    <message>
        <source>Next rail or plane</source>
        <translation>下一条轨道或平面</translation>
    </message>
    <message>
        <source>Previous rail or plane</source>
        <translation>上一条轨道或平面</translation>
    </message>
    <message>
        <source>Show only its rail</source>
        <translation>只显示其轨道</translation>
    </message>
    <message>
        <source>S&amp;chematic</source>
        <translation>架构图(&amp;C)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>Where is the trouble, among all of it?</source>
        <translation>整个网络中哪里有问题？</translation>
    </message>
    <message>
        <source>How is it built?</source>
        <translation>它是怎样搭建的？</translation>
    </message>
    <message>
        <source>One rail, plane, job or selection, laid out to fill the window</source>
        <translation>一条轨道、一个平面、一个作业或所选对象，重新排布以填满窗口</translation>
    </message>
    <message>
        <source>Show only</source>
        <translation>只显示</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Rows of the matrix</source>
        <translation>矩阵的行</translation>
    </message>
    <message>
        <source>Set the demand of a cell. A double click on it does the same.</source>
        <translation>设定一格的需求。也可以双击该格。</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>A view keeps the camera, lens, overlay, failures and selection, with a caption. Save a few, or make a tour of this fabric, and present them full screen.</source>
        <translation>视图保存镜头位置、显示范围、图层、故障和选择，并附一段说明。保存几个视图，或为此网络生成导览，即可全屏演示。</translation>
    </message>
    <message>
        <source>Showing everything, since %1.</source>
        <translation>已显示全部，因为%1。</translation>
    </message>
    <message>
        <source>&amp;Flows</source>
        <translation>流(&amp;F)</translation>
    </message>
    <message>
        <source>What stays on NVLink counts only for a demand that names servers or containers. An endpoint under several ToRs counts under its first.</source>
        <translation>留在 NVLink 上的流量，仅当需求指定了服务器或单元时才计入。接在多台 ToR 下的端点计入其第一台。</translation>
    </message>
    <message>
        <source>Routing: %1. No hash has a part in the scenario&apos;s own load.</source>
        <translation>路由：%1。场景自身的负载与哈希无关。</translation>
    </message>
    <message>
        <source>Counts and ratios are as designed, before the failures.</source>
        <translation>数量和收敛比均为设计值，未计入故障。</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>%1 in all, %2 at worst</source>
        <translation>总体 %1，最差 %2</translation>
    </message>
    <message>
        <source>Split the endpoints into two equal halves, in the worst way that the search finds, and {bisection_gbps} can flow from one to the other.</source>
        <translation>按搜索找到的最差方式把端点分成相等的两半，两半之间可以通过 {bisection_gbps}。</translation>
    </message>
    <message>
        <source>Forget what was observed</source>
        <translation>清除观测数据</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>These are totals, with no time. Over how many seconds were they counted, or how far apart were they read?
Cancel if you do not know, or will add a later reading.</source>
        <translation>这些是不带时间的累计值。它们累计了多少秒，或两次读取相隔多少秒？如果不清楚，或稍后还会添加读数，请取消。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message>
        <source>Read counters</source>
        <translation>读取计数器</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>These readings are old. %1</source>
        <translation>这些读数已过时。%1</translation>
    </message>
    <message>
        <source>An update keeps the jobs, failures, notes and views, and shows what changed.</source>
        <translation>更新会保留作业、故障、批注和视图，并显示变化之处。</translation>
    </message>
    <message>
        <source>Read its counters</source>
        <translation>读取其计数器</translation>
    </message>
    <message>
        <source>Update the fabric</source>
        <translation>更新网络</translation>
    </message>
    <message>
        <source>Open it by itself</source>
        <translation>单独打开</translation>
    </message>
    <message>
        <source>Open forwarding tables</source>
        <translation>打开转发表</translation>
    </message>
    <message>
        <source>Open counters</source>
        <translation>打开计数器</translation>
    </message>
    <message>
        <source>Open probes or logs of nccl-tests</source>
        <translation>打开探测结果或 nccl-tests 日志</translation>
    </message>
    <message>
        <source>Open the output of squeue, sacct or scontrol</source>
        <translation>打开 squeue、sacct 或 scontrol 的输出</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>已读取 %1</translation>
    </message>
    <message>
        <source>Open a newer dump of the fabric</source>
        <translation>打开网络的较新转储</translation>
    </message>
    <message>
        <source>Fitting traffic to the counters…</source>
        <translation>正在按计数器拟合流量…</translation>
    </message>
    <message>
        <source>Use the measured traffic</source>
        <translation>使用实测流量</translation>
    </message>
    <message>
        <source>name two fabrics, as in: closeup diff OLD NEW</source>
        <translation>请指定两个网络，如：closeup diff OLD NEW</translation>
    </message>
    <message>
        <source>The newer fabric; the same as --fabric</source>
        <translation>较新的网络；同 --fabric</translation>
    </message>
    <message>
        <source>the counters state no time</source>
        <translation>计数器没有给出时间</translation>
    </message>
    <message>
        <source>no counter lacks an interval</source>
        <translation>没有计数器缺少时间间隔</translation>
    </message>
    <message>
        <source>--observe names no server</source>
        <translation>--observe 没有指定服务器</translation>
    </message>
    <message>
        <source>Put the scenario on another fabric, such as a newer dump</source>
        <translation>把场景放到另一个网络上，例如较新的转储</translation>
    </message>
    <message>
        <source>Route by these forwarding tables</source>
        <translation>按这些转发表路由</translation>
    </message>
    <message>
        <source>The running jobs, from squeue, sacct or scontrol show job</source>
        <translation>正在运行的作业，来自 squeue、sacct 或 scontrol show job</translation>
    </message>
    <message>
        <source>Counters, or a Prometheus server</source>
        <translation>计数器，或 Prometheus 服务器</translation>
    </message>
    <message>
        <source>The moment to take the counters at (the latest)</source>
        <translation>取哪一时刻的计数器（默认最新）</translation>
    </message>
    <message>
        <source>The seconds that counters cover, if they do not say</source>
        <translation>计数器覆盖的秒数（若其本身未说明）</translation>
    </message>
    <message>
        <source>For Prometheus, in place of the ready queries</source>
        <translation>用于 Prometheus，取代内置查询</translation>
    </message>
    <message>
        <source>Rates between hosts, or logs of nccl-tests</source>
        <translation>主机之间的速率，或 nccl-tests 日志</translation>
    </message>
    <message>
        <source>--routing chooses another routing</source>
        <translation>--routing 选择了其他路由</translation>
    </message>
    <message>
        <source>it applies only with --observe</source>
        <translation>它只在使用 --observe 时生效</translation>
    </message>
    <message>
        <source>A file, a pattern or measured, in place of the scenario&apos;s traffic and jobs</source>
        <translation>文件、流量模式或 measured，取代场景的流量和作业</translation>
    </message>
    <message>
        <source>Measured less modelled</source>
        <translation>实测减模型</translation>
    </message>
    <message>
        <source>No counters were read. Open, drop or paste some, query a Prometheus server, or give them with --observe.</source>
        <translation>尚未读取计数器。请打开、拖入或粘贴，查询 Prometheus 服务器，或用 --observe 指定。</translation>
    </message>
    <message>
        <source>The model&apos;s traffic leaves %1 of the measured load unexplained.</source>
        <translation>模型的流量未能解释实测负载的 %1。</translation>
    </message>
    <message>
        <source>Ports with a reading</source>
        <translation>有读数的端口</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>未解释</translation>
    </message>
    <message>
        <source>List the measured ports beside the model, and the roots of measured pauses</source>
        <translation>对照模型列出实测端口，以及实测暂停的根源</translation>
    </message>
    <message>
        <source>NIC or its cable</source>
        <translation>网卡或其线缆</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>There is no evidence yet. Add probes between hosts, nccl-tests logs or counters.</source>
        <translation>还没有证据。请添加主机间探测、nccl-tests 日志或计数器。</translation>
    </message>
    <message>
        <source>%1 of %2 probes are slow, but no one link, switch or host explains them.</source>
        <translation>%2 次探测中有 %1 次偏慢，但没有哪条链路、哪台交换机或主机能单独解释。</translation>
    </message>
    <message>
        <source>Nothing in the evidence stands out.</source>
        <translation>证据中没有异常。</translation>
    </message>
    <message>
        <source>The likeliest cause is %1.</source>
        <translation>最可能的原因是 %1。</translation>
    </message>
    <message>
        <source>The probes narrow it to one of %1, such as %2.</source>
        <translation>探测把范围缩小到 %1 个之一，例如 %2。</translation>
    </message>
    <message>
        <source>Probes that cross only some of them, or their counters, would tell them apart.</source>
        <translation>只经过其中一部分的探测，或它们的计数器，可以进一步区分。</translation>
    </message>
    <message>
        <source>This routing hides which path a probe took; their counters would tell them apart.</source>
        <translation>这种路由下无法得知探测走了哪条路径；它们的计数器可以进一步区分。</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑对象</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑对象</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障点</translation>
    </message>
    <message>
        <source>Of the suspects with the same number, one is enough to explain their probes</source>
        <translation>编号相同的可疑对象中，一个就足以解释相应的探测</translation>
    </message>
    <message>
        <source>Speed left</source>
        <translation>剩余速率</translation>
    </message>
    <message>
        <source>Job, modelled</source>
        <translation>作业（模型）</translation>
    </message>
    <message>
        <source>What it would add to the step of the chosen job, or of the worst hit</source>
        <translation>它会使所选作业（或受影响最大的作业）的单步耗时增加多少</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Slow probes</source>
        <translation>偏慢的探测</translation>
    </message>
    <message>
        <source>No suspect explains %1 of the %2 slow probes.</source>
        <translation>%2 次偏慢的探测中，有 %1 次没有可疑对象能解释。</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Rank the links, NICs and switches that best explain slow probes and counters</source>
        <translation>对最能解释偏慢探测和计数器的链路、网卡和交换机排序</translation>
    </message>
    <message>
        <source>Why is it slow? This weighs probes between hosts, nccl-tests logs, counters and the damage in the fabric&apos;s file. A click on a suspect tries it on the model.</source>
        <translation>为什么慢？这里综合主机间探测、nccl-tests 日志、计数器和网络文件中的损伤。单击可疑对象即可在模型上试验。</translation>
    </message>
    <message>
        <source>Only what this job&apos;s traffic may cross</source>
        <translation>只看此作业的流量可能经过的部分</translation>
    </message>
    <message>
        <source>The whole cluster</source>
        <translation>整个集群</translation>
    </message>
    <message>
        <source>Update the fabric from a newer dump, and this lists what changed.</source>
        <translation>用较新的转储更新网络后，这里会列出变化。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>The cabling is as it was in %1.</source>
        <translation>布线与 %1 中相同。</translation>
    </message>
    <message>
        <source>Changes since %1: %2.</source>
        <translation>自 %1 以来的变化：%2。</translation>
    </message>
    <message>
        <source>Devices that have only a new name: %1.</source>
        <translation>仅改名的设备：%1。</translation>
    </message>
    <message>
        <source>Jobs touched: %1.</source>
        <translation>涉及的作业：%1。</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Jobs touched</source>
        <translation>涉及的作业</translation>
    </message>
    <message>
        <source>List what changed between two dumps of a fabric, and the jobs that it touches</source>
        <translation>列出网络两次转储之间的变化，以及涉及的作业</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Bus bandwidth, GB/s</source>
        <translation>总线带宽，GB/s</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>GPUs each</source>
        <translation>每台 GPU 数</translation>
    </message>
    <message>
        <source>No log of nccl-tests was read. Open, drop or paste some, or give them with --probes.</source>
        <translation>尚未读取 nccl-tests 日志。请打开、拖入或粘贴，或用 --probes 指定。</translation>
    </message>
    <message>
        <source>The slowest run, %1 in %2, reaches %3 of the expected bus bandwidth at its largest size.</source>
        <translation>最慢的一次运行是 %2 中的 %1，在最大数据量时达到预期总线带宽的 %3。</translation>
    </message>
    <message>
        <source>No run has results and fits on this fabric.</source>
        <translation>没有既有结果又适合此网络的运行。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Failed runs</source>
        <translation>失败的运行</translation>
    </message>
    <message>
        <source>Expected is the model&apos;s estimate for the healthy fabric, with nothing else running.</source>
        <translation>预期值是模型对健康网络且无其他负载时的估计。</translation>
    </message>
    <message>
        <source>Runs that gave no result: %1.</source>
        <translation>没有结果的运行：%1。</translation>
    </message>
    <message>
        <source>The fabric lacks the hosts of %1, so its first servers stand in.</source>
        <translation>网络中没有 %1 的主机，因此用最前面的服务器代替。</translation>
    </message>
    <message>
        <source>NCCL tests</source>
        <translation>NCCL 测试</translation>
    </message>
    <message>
        <source>Show the bus bandwidth in nccl-tests logs beside what the model expects</source>
        <translation>对照模型的预期，显示 nccl-tests 日志中的总线带宽</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>%1 has a new GUID.</source>
        <translation>%1 的 GUID 变了。</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 现名为 %2。</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 现在是 %2。</translation>
    </message>
    <message>
        <source>%1 is new.</source>
        <translation>%1 是新增的。</translation>
    </message>
    <message>
        <source>Device gone</source>
        <translation>设备消失</translation>
    </message>
    <message>
        <source>Cable gone</source>
        <translation>线缆消失</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>改接</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>新设备</translation>
    </message>
    <message>
        <source>New cable</source>
        <translation>新线缆</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已更换</translation>
    </message>
    <message>
        <source>a full link</source>
        <translation>一条满载的链路</translation>
    </message>
    <message>
        <source>an endpoint that does not take its traffic</source>
        <translation>一个来不及接收流量的端点</translation>
    </message>
    <message>
        <source>a switch, none of whose links is known to be full</source>
        <translation>一台交换机，未发现它有满载的链路</translation>
    </message>
    <message>
        <source>links that wait for each other</source>
        <translation>相互等待的链路</translation>
    </message>
    <message>
        <source>Measured: %1, at %2.</source>
        <translation>实测：%1，时间 %2。</translation>
    </message>
    <message>
        <source>Measured: %1.</source>
        <translation>实测：%1。</translation>
    </message>
    <message>
        <source>no load was measured: open counters that give rates, or give them with --observe</source>
        <translation>没有实测负载：请打开能给出速率的计数器，或用 --observe 指定</translation>
    </message>
    <message>
        <source>the counters show no traffic between endpoints</source>
        <translation>计数器显示端点之间没有流量</translation>
    </message>
    <message>
        <source>The traffic is an estimate from the counters in %1, which do not say who sends to whom. It leaves %2 of their load unexplained.</source>
        <translation>流量是根据 %1 中的计数器估计的，计数器并不说明谁发给谁。其负载中有 %2 未能解释。</translation>
    </message>
    <message>
        <source>%1 link waits for credits</source>
        <translation>%1 条链路在等待信用</translation>
    </message>
    <message>
        <source>%1 links wait for credits</source>
        <translation>%1 条链路在等待信用</translation>
    </message>
    <message>
        <source>%1 link is paused</source>
        <translation>%1 条链路被暂停</translation>
    </message>
    <message>
        <source>%1 links are paused</source>
        <translation>%1 条链路被暂停</translation>
    </message>
    <message>
        <source>%1 behind %2, %3.</source>
        <translation>%1，源头是 %2，即%3。</translation>
    </message>
    <message>
        <source>The waits are slight: under %1 of the time, if a tick is at most 4 ns.</source>
        <translation>等待很轻微：若一个 tick 不超过 4 ns，则不到时间的 %1。</translation>
    </message>
    <message>
        <source>Roots of measured pauses</source>
        <translation>实测暂停的根源</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根源</translation>
    </message>
    <message>
        <source>%1, summed</source>
        <translation>%1（合计）</translation>
    </message>
    <message>
        <source>The fabric&apos;s file shows it without %1.</source>
        <translation>网络文件显示它缺少 %1。</translation>
    </message>
    <message>
        <source>The fabric&apos;s file has it at %1, and its kind at %2.</source>
        <translation>网络文件中它为 %1，而同类为 %2。</translation>
    </message>
    <message>
        <source>Errors counted at %1: %2.</source>
        <translation>%1 统计到的错误：%2。</translation>
    </message>
    <message>
        <source>Times that %1 went down: %2.</source>
        <translation>%1 断开的次数：%2。</translation>
    </message>
    <message>
        <source>Of %1 probes that cross it, %2 are slow, at about %3 of the usual rate.</source>
        <translation>经过它的 %1 次探测中有 %2 次偏慢，约为通常速率的 %3。</translation>
    </message>
    <message>
        <source>Of %1 probes that may cross it, %2 are slow, at about %3 of the usual rate.</source>
        <translation>可能经过它的 %1 次探测中有 %2 次偏慢，约为通常速率的 %3。</translation>
    </message>
    <message>
        <source>A probe counts as slow under %1 of the usual rate.</source>
        <translation>低于通常速率的 %1 即算作偏慢。</translation>
    </message>
    <message>
        <source>Probes inside one NVLink domain, or with no path, were left out: %1.</source>
        <translation>未计入同一 NVLink 域内或没有路径的探测：%1。</translation>
    </message>
    <message>
        <source>A healthy probe is taken to reach %1 of its narrowest link.</source>
        <translation>假定正常的探测能达到其最窄链路的 %1。</translation>
    </message>
    <message>
        <source>A run with few like it counts as slow under %1 of the model&apos;s bus bandwidth.</source>
        <translation>同类很少的运行，低于模型总线带宽的 %1 即算作偏慢。</translation>
    </message>
    <message>
        <source>A run on some of a host&apos;s GPUs is taken to use its first NICs.</source>
        <translation>只用主机部分 GPU 的运行，假定使用其最前面的网卡。</translation>
    </message>
    <message>
        <source>Runs that failed were not weighed: %1.</source>
        <translation>未计入失败的运行：%1。</translation>
    </message>
    <message>
        <source>Runs on one host, or on hosts or GPUs that the fabric lacks, were not weighed: %1.</source>
        <translation>未计入单机运行，以及所用主机或 GPU 不在网络中的运行：%1。</translation>
    </message>
    <message>
        <source>This is InfiniBand, which routes by destination or adaptively, and does not hash.</source>
        <translation>这是 InfiniBand，它按目的地或自适应地路由，不使用哈希。</translation>
    </message>
    <message>
        <source>InfiniBand has credits, and no PFC. The simulation is only a stand-in: read a pause as a wait for credits, which XmitWait counts.</source>
        <translation>InfiniBand 使用信用机制，没有 PFC。仿真只是替代：请把暂停理解为等待信用，即 XmitWait 所统计的内容。</translation>
    </message>
    <message>
        <source>%1 waits for %2, over which the routes send %3 flows. Adaptive routing would spread them.</source>
        <translation>%1 在等待 %2，路由让 %3 条流经过它。自适应路由可以分散它们。</translation>
    </message>
    <message>
        <source>%1 is %2 to %3 slower, by how much it waits for the network: up to %4 GPU-hours lost a day.</source>
        <translation>%1 变慢 %2 至 %3，取决于它等待网络的时间：每天最多损失 %4 卡时。</translation>
    </message>
    <message>
        <source>Shape unknown; %1</source>
        <translation>并行方式未知；%1</translation>
    </message>
    <message>
        <source>A job of unknown shape is timed by two test patterns, a ring and an exchange between its halves. Its load, slowdown and GPU-hours are upper bounds, as if it never computed.</source>
        <translation>并行方式未知的作业用两种测试流量计时：一个环，以及两半之间的互传。其负载、减速和卡时都是上限，相当于它从不计算。</translation>
    </message>
    <message>
        <source>XmitWait ticks a second</source>
        <translation>每秒 XmitWait tick 数</translation>
    </message>
    <message>
        <source>Pause frames</source>
        <translation>暂停帧</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Times down</source>
        <translation>断开次数</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1（实测）</translation>
    </message>
    <message>
        <source>The routes are taken to spread so many evenly.</source>
        <translation>假定路由会把这么多流均匀分散。</translation>
    </message>
    <message>
        <source>Routes are those of the forwarding tables in %1.</source>
        <translation>路由取自 %1 中的转发表。</translation>
    </message>
    <message>
        <source>Routes go by destination, balanced as a subnet manager does it. The real ones may differ: its forwarding tables would tell.</source>
        <translation>按目的地路由，并像子网管理器那样均衡。真实路由可能不同：以其转发表为准。</translation>
    </message>
    <message>
        <source>After a failure only the broken routes are taken to move. A subnet manager may move others too.</source>
        <translation>假定故障后只有中断的路由会改变。子网管理器可能还会改变其他路由。</translation>
    </message>
    <message>
        <source>Cables join %1 to %2, but the forwarding tables lead into a loop or a hole.</source>
        <translation>%1 与 %2 之间有线缆相连，但转发表通向环路或黑洞。</translation>
    </message>
    <message>
        <source>unknown: its step is that of a test pattern</source>
        <translation>未知：其单步是测试流量的耗时</translation>
    </message>
    <message>
        <source>Totals with no interval give no rate: %1. Add a later reading, or state the interval.</source>
        <translation>没有时间间隔而无法得出速率的累计值：%1。请添加之后的读数，或给出间隔。</translation>
    </message>
    <message>
        <source>Counters that are stuck at their maximum give no rate: %1.</source>
        <translation>停在最大值而无法得出速率的计数器：%1。</translation>
    </message>
    <message>
        <source>Counters that fell between two readings were reset, and give no rate: %1.</source>
        <translation>在两次读取之间变小（已被清零）而无法得出速率的计数器：%1。</translation>
    </message>
    <message>
        <source>Ports that seem to send faster than their link, so that a unit or the interval may be wrong: %1.</source>
        <translation>发送速率似乎超过链路速率的端口（单位或间隔可能有误）：%1。</translation>
    </message>
    <message>
        <source>A total that was read once is taken to cover %1.</source>
        <translation>只读取一次的累计值假定覆盖 %1。</translation>
    </message>
    <message>
        <source>Errors, downs and pause frames that were read once count from whenever they were last cleared.</source>
        <translation>只读取一次的错误、断开次数和暂停帧，是自上次清零以来的累计值。</translation>
    </message>
    <message>
        <source>Readings of devices that the fabric lacks</source>
        <translation>网络中不存在的设备的读数</translation>
    </message>
    <message>
        <source>Readings of ports that have no cable in the fabric</source>
        <translation>网络中未接线缆的端口的读数</translation>
    </message>
    <message>
        <source>no reading of a counter found its port on this fabric</source>
        <translation>没有任何计数器读数能对应到此网络的端口</translation>
    </message>
    <message>
        <source>no reading is as early as %1</source>
        <translation>没有早至 %1 的读数</translation>
    </message>
    <message>
        <source>%1 of %2 readings found their port.</source>
        <translation>%2 个读数中有 %1 个对应到了端口。</translation>
    </message>
    <message>
        <source>PortXmitData and PortRcvData are taken to count words of four bytes, as InfiniBand defines them.</source>
        <translation>按 InfiniBand 的定义，PortXmitData 和 PortRcvData 以 4 字节为单位。</translation>
    </message>
    <message>
        <source>Lines that hold no counter</source>
        <translation>不含计数器的行</translation>
    </message>
    <message>
        <source>Records that are no output of Arista&apos;s</source>
        <translation>不是 Arista 输出的记录</translation>
    </message>
    <message>
        <source>this output does not say which device or interface it is of: keep the prompt and the command above it, or name the file as in leaf1.txt or node7_eth2.txt</source>
        <translation>此输出没有说明属于哪台设备或哪个接口：请保留其上方的提示符和命令，或把文件命名为 leaf1.txt、node7_eth2.txt 这样的形式</translation>
    </message>
    <message>
        <source>the folder has no file that can be read</source>
        <translation>文件夹中没有可读取的文件</translation>
    </message>
    <message>
        <source>Files of another kind</source>
        <translation>其他类型的文件</translation>
    </message>
    <message>
        <source>there are no counters here in a form that Closeup reads. A table of them needs the columns device and port, and one such as tx_gbps, tx_bytes or errors</source>
        <translation>这里没有 Closeup 能读取的计数器。计数器表需要 device 和 port 两列，以及 tx_gbps、tx_bytes 或 errors 之类的一列</translation>
    </message>
    <message>
        <source>Lines that hold no counter of a port</source>
        <translation>不含端口计数器的行</translation>
    </message>
    <message>
        <source>Lines that are no part of a table</source>
        <translation>不属于转发表的行</translation>
    </message>
    <message>
        <source>these tables are not of this fabric: it has none of their switches, or none of their destinations by GUID, name or LID</source>
        <translation>这些转发表不属于此网络：网络中没有其中的交换机，或按 GUID、名称和 LID 都找不到其目的地</translation>
    </message>
    <message>
        <source>Tables of switches that the fabric lacks, or whose ports have no numbers</source>
        <translation>网络中不存在或端口没有编号的交换机的转发表</translation>
    </message>
    <message>
        <source>Routes to what the fabric lacks</source>
        <translation>通往网络中不存在对象的路由</translation>
    </message>
    <message>
        <source>The tool&apos;s own error messages, in</source>
        <translation>工具自身的错误信息，位于</translation>
    </message>
    <message>
        <source>The tables send %1 pairs of ports into a loop, such as at %2 for %3. They have no path.</source>
        <translation>转发表把 %1 对端口引入环路，例如 %2 上通往 %3 的路由。它们没有路径。</translation>
    </message>
    <message>
        <source>The tables have a hole for %1 pairs of ports, such as at %2 for %3. They have no path.</source>
        <translation>转发表对 %1 对端口存在黑洞，例如 %2 上通往 %3 的路由。它们没有路径。</translation>
    </message>
    <message>
        <source>%1 pairs of ports cannot be followed, since a table is cut short or missing, such as that of %2 for %3. Balanced routes stand in.</source>
        <translation>由于转发表被截断或缺失，%1 对端口无法追踪，例如 %2 上通往 %3 的路由。改用均衡路由代替。</translation>
    </message>
    <message>
        <source>there are no forwarding tables here, as dump_fts, ibroute, OpenSM or ibdiagnet write them</source>
        <translation>这里没有 dump_fts、ibroute、OpenSM 或 ibdiagnet 格式的转发表</translation>
    </message>
    <message>
        <source>ibdiagnet does not say how far apart its two readings were. Its usual 1 s is assumed.</source>
        <translation>ibdiagnet 没有说明两次读取相隔多久。假定为通常的 1 s。</translation>
    </message>
    <message>
        <source>Blocks that are not the counters of one port with a LID</source>
        <translation>不是某个带 LID 端口的计数器的段落</translation>
    </message>
    <message>
        <source>perfquery names ports by LID, which is taken to be as in the fabric&apos;s file.</source>
        <translation>perfquery 用 LID 表示端口，假定 LID 与网络文件中的相同。</translation>
    </message>
    <message>
        <source>Lines that are no result</source>
        <translation>不是结果的行</translation>
    </message>
    <message>
        <source>the log does not name its test, which is taken to be %1. A file&apos;s name may say otherwise</source>
        <translation>日志没有说明测试类型，假定为 %1。可用文件名另行指明</translation>
    </message>
    <message>
        <source>Runs that list no ranks, or unequal numbers on their hosts</source>
        <translation>没有列出 rank 或各主机 rank 数不等的运行</translation>
    </message>
    <message>
        <source>Runs of a test that Closeup does not model</source>
        <translation>Closeup 未建模的测试的运行</translation>
    </message>
    <message>
        <source>a run needs GPUs and a size above 0</source>
        <translation>一次运行需要 GPU，且大小须大于 0</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 probes</source>
        <translation>探测数量超过上限 %1</translation>
    </message>
    <message>
        <source>Probes that do not join two endpoints of the fabric</source>
        <translation>未连接网络中两个端点的探测</translation>
    </message>
    <message>
        <source>Probes with no result</source>
        <translation>没有结果的探测</translation>
    </message>
    <message>
        <source>a probe that names a server with several NICs is taken to use its first</source>
        <translation>指定了多网卡服务器的探测，假定使用其第一块网卡</translation>
    </message>
    <message>
        <source>there is no log of nccl-tests here, and no table with the columns src, dst and gbps</source>
        <translation>这里没有 nccl-tests 日志，也没有含 src、dst 和 gbps 列的表</translation>
    </message>
    <message>
        <source>no probe could be used</source>
        <translation>没有可用的探测</translation>
    </message>
    <message>
        <source>%1 is not COUNTER=QUERY, with one of %2</source>
        <translation>%1 不是 COUNTER=QUERY 的形式，COUNTER 须为以下之一：%2</translation>
    </message>
    <message>
        <source>the server refused %1: %2</source>
        <translation>服务器拒绝了 %1：%2</translation>
    </message>
    <message>
        <source>the server denies access (HTTP %1). A token is taken from %2</source>
        <translation>服务器拒绝访问（HTTP %1）。令牌取自 %2</translation>
    </message>
    <message>
        <source>the server answered with HTTP %1</source>
        <translation>服务器返回 HTTP %1</translation>
    </message>
    <message>
        <source>the answer is cut short, or is not that of a Prometheus server</source>
        <translation>应答不完整，或不是来自 Prometheus 服务器</translation>
    </message>
    <message>
        <source>the server did not answer within %1</source>
        <translation>服务器未在 %1 内应答</translation>
    </message>
    <message>
        <source>the answer is larger than %1: narrow the query</source>
        <translation>应答大于 %1：请缩小查询范围</translation>
    </message>
    <message>
        <source>a query must give one value for each port, and no range or single number</source>
        <translation>查询必须为每个端口给出一个值，不能是区间或单个数字</translation>
    </message>
    <message>
        <source>The server warns, so the readings may be incomplete: %1</source>
        <translation>服务器发出警告，读数可能不完整：%1</translation>
    </message>
    <message>
        <source>the address would be saved with the scenario, so it may hold no password or query. Put a token in %1</source>
        <translation>地址会随场景保存，因此不能含有密码或查询参数。请把令牌放在 %1 中</translation>
    </message>
    <message>
        <source>%1 is no address such as http://prometheus:9090</source>
        <translation>%1 不是 http://prometheus:9090 这样的地址</translation>
    </message>
    <message>
        <source>no query found any series at that time</source>
        <translation>该时刻没有任何查询找到序列</translation>
    </message>
    <message>
        <source>Rates are those between the last two scrapes. Errors and downs are those of the last hour.</source>
        <translation>速率取最近两次抓取之间的值。错误和断开次数取最近一小时的值。</translation>
    </message>
    <message>
        <source>the listing has no column NodeList: give sacct the option -P -o JobID,JobName,State,NodeList</source>
        <translation>列表没有 NodeList 列：请给 sacct 加上选项 -P -o JobID,JobName,State,NodeList</translation>
    </message>
    <message>
        <source>Lines that are no job</source>
        <translation>不是作业的行</translation>
    </message>
    <message>
        <source>this is no output of squeue, sacct or scontrol show job, or it is in a format of your own with no heading</source>
        <translation>这不是 squeue、sacct 或 scontrol show job 的输出，或是没有表头的自定义格式</translation>
    </message>
    <message>
        <source>Steps, and jobs that are not running</source>
        <translation>作业步，以及未在运行的作业</translation>
    </message>
    <message>
        <source>the list of nodes is cut short: give sacct the option -P</source>
        <translation>节点列表被截断：请给 sacct 加上选项 -P</translation>
    </message>
    <message>
        <source>Jobs with no server of their own on this fabric</source>
        <translation>在此网络上没有独占服务器的作业</translation>
    </message>
    <message>
        <source>hosts that the fabric lacks, or that have no GPU, were left out of their jobs: %1</source>
        <translation>网络中不存在或没有 GPU 的主机已从其作业中略去：%1</translation>
    </message>
    <message>
        <source>hosts that run several jobs were given to the first: %1</source>
        <translation>运行多个作业的主机已归入第一个作业：%1</translation>
    </message>
    <message>
        <source>no job is running on this fabric</source>
        <translation>此网络上没有正在运行的作业</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no GUID</source>
        <translation>“%1”不是 GUID</translation>
    </message>
    <message>
        <source>the fabric lacks &quot;%1&quot;, which has a forwarding table</source>
        <translation>网络中没有“%1”，而它有转发表</translation>
    </message>
    <message>
        <source>a table needs two hex digits for each destination</source>
        <translation>转发表中每个目的地需要两位十六进制数字</translation>
    </message>
    <message>
        <source>a link has at most %1 readings</source>
        <translation>一条链路最多有 %1 个读数</translation>
    </message>
    <message>
        <source>a probe is [src, dst, gbps]</source>
        <translation>一次探测写作 [src, dst, gbps]</translation>
    </message>
    <message>
        <source>The forwarding tables were those of the earlier fabric, and are left out.</source>
        <translation>转发表属于先前的网络，已略去。</translation>
    </message>
    <message>
        <source>The counters were those of the earlier fabric, and are left out.</source>
        <translation>计数器属于先前的网络，已略去。</translation>
    </message>
    <message>
        <source>the folder has more files than a fabric may have devices</source>
        <translation>文件夹中的文件数超过了网络设备数的上限</translation>
    </message>
    <message>
        <source>Least share of time waiting</source>
        <translation>等待时间的最小占比</translation>
    </message>
    <message>
        <source>A job of unknown shape, whose slowdown is a range</source>
        <translation>并行方式未知的作业，其减速是一个范围</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time: write 2026-03-31T23:43:18Z, or the seconds since 1970</source>
        <translation>“%1”不是时间：请写成 2026-03-31T23:43:18Z，或自 1970 年起的秒数</translation>
    </message>
    <message>
        <source>By destination</source>
        <translation>按目的地</translation>
    </message>
    <message>
        <source>Forwarding tables</source>
        <translation>转发表</translation>
    </message>
    <message>
        <source>routing by tables needs forwarding tables: open them, or give --routes</source>
        <translation>按转发表路由需要转发表：请打开它们，或使用 --routes</translation>
    </message>
    <message>
        <source>How far back</source>
        <translation>回看范围</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 小时</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Moment of the readings</source>
        <translation>读数的时刻</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Query a Prometheus server</source>
        <translation>查询 Prometheus 服务器</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Closeup only reads. It sends this server the token in %1, if that is set, and never saves it.</source>
        <translation>Closeup 只读取数据。若设置了 %1，会把其中的令牌发给此服务器，但从不保存。</translation>
    </message>
    <message>
        <source>A line for each query. These are for node_exporter, infiniband_exporter, snmp_exporter and gnmic; those that find nothing do no harm. Errors and downs are counts, and the rest are per second. $devices matches the names of this fabric&apos;s devices.</source>
        <translation>每行一个查询。以下查询适用于 node_exporter、infiniband_exporter、snmp_exporter 和 gnmic；查不到结果的不会有影响。错误和断开次数是计数，其余按每秒计。$devices 匹配此网络中设备的名称。</translation>
    </message>
    <message>
        <source>The &amp;real cluster</source>
        <translation>真实集群(&amp;R)</translation>
    </message>
    <message>
        <source>Forwarding tables…</source>
        <translation>转发表…</translation>
    </message>
    <message>
        <source>Running jobs…</source>
        <translation>正在运行的作业…</translation>
    </message>
    <message>
        <source>Counters…</source>
        <translation>计数器…</translation>
    </message>
    <message>
        <source>Prometheus…</source>
        <translation>Prometheus…</translation>
    </message>
    <message>
        <source>Probes or NCCL logs…</source>
        <translation>探测或 NCCL 日志…</translation>
    </message>
    <message>
        <source>Update the fabric…</source>
        <translation>更新网络…</translation>
    </message>
    <message>
        <source>Why is it slow?</source>
        <translation>为什么慢？</translation>
    </message>
    <message>
        <source>Open counters…</source>
        <translation>打开计数器…</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>What looks wrong in the cabling</source>
        <translation>布线中看起来有问题的地方</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>&amp;Paste flows, down ports, counters or jobs</source>
        <translation>粘贴流、故障端口、计数器或作业(&amp;P)</translation>
    </message>
    <message>
        <source>The counters that were read do not give this.</source>
        <translation>已读取的计数器不含此项。</translation>
    </message>
    <message>
        <source>No counters were read.</source>
        <translation>尚未读取计数器。</translation>
    </message>
    <message>
        <source>%1 of link speed</source>
        <translation>链路速率的 %1</translation>
    </message>
    <message>
        <source>%1, on a log scale</source>
        <translation>%1，对数刻度</translation>
    </message>
    <message>
        <source>modelled %1</source>
        <translation>模型值 %1</translation>
    </message>
    <message>
        <source>The model has no traffic, so none of the load is explained.</source>
        <translation>模型中没有流量，因此负载全部未能解释。</translation>
    </message>
    <message>
        <source>Since the earlier fabric</source>
        <translation>相对于先前的网络</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>lost a cable or device</source>
        <translation>少了线缆或设备</translation>
    </message>
    <message>
        <source>The cabling has not changed.</source>
        <translation>布线没有变化。</translation>
    </message>
    <message>
        <source>The fabric has not been updated.</source>
        <translation>网络尚未更新。</translation>
    </message>
    <message>
        <source>Measured load</source>
        <translation>实测负载</translation>
    </message>
    <message>
        <source>What the ports&apos; counters say that each link carries</source>
        <translation>端口计数器显示的每条链路的流量</translation>
    </message>
    <message>
        <source>Measured pauses</source>
        <translation>实测暂停</translation>
    </message>
    <message>
        <source>The counters of pauses, or of waits for credits</source>
        <translation>暂停或等待信用的计数器</translation>
    </message>
    <message>
        <source>The errors that each port has counted</source>
        <translation>每个端口统计到的错误</translation>
    </message>
    <message>
        <source>The measured load less the model&apos;s</source>
        <translation>实测负载减去模型负载</translation>
    </message>
    <message>
        <source>Fabric changes</source>
        <translation>网络变化</translation>
    </message>
    <message>
        <source>What changed when the fabric was last updated</source>
        <translation>上次更新网络时的变化</translation>
    </message>
    <message>
        <source>Waiting for credits, simulated with PFC as a stand-in</source>
        <translation>等待信用（以 PFC 代替仿真）</translation>
    </message>
    <message>
        <source>The routes are modelled, so it may be a parallel one: open the forwarding tables to be sure.</source>
        <translation>路由是模型推算的，因此也可能是与它并行的另一个：打开转发表即可确认。</translation>
    </message>
    <message>
        <source>%1 of %2 ports have no measured load. Traffic that crosses only those is missing.</source>
        <translation>%2 个端口中有 %1 个没有实测负载。只经过这些端口的流量未计入。</translation>
    </message>
    <message>
        <source>The model has no traffic, whatever the counters measured.</source>
        <translation>无论计数器测到了什么，模型中都没有流量。</translation>
    </message>
    <message>
        <source>%1 flows are aggregated between ToRs, and not listed one by one.</source>
        <translation>%1 条流按 ToR 聚合，不逐条列出。</translation>
    </message>
    <message>
        <source>Add --set compare.same_workload=false to leave each its own.</source>
        <translation>加上 --set compare.same_workload=false 可让各自保留自己的负载。</translation>
    </message>
    <message>
        <source>%1 holds cables, and not the choices of a design or a preset</source>
        <translation>%1 保存的是线缆，而不是某个设计或预设的选项</translation>
    </message>
    <message>
        <source>Start from the choices of a preset or a saved design</source>
        <translation>从预设或已保存设计的选项开始</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Draw the saved comparison and views, or else a tour of the fabric, as slides</source>
        <translation>把已保存的对比和视图（若没有则为网络导览）绘制成幻灯片</translation>
    </message>
    <message>
        <source>Write designs.csv and summary.csv</source>
        <translation>写出 designs.csv 和 summary.csv</translation>
    </message>
    <message>
        <source>Which of these designs or scenarios is better? Add a design, a file, another routing, or a snapshot to keep while you edit. Each is set beside the open scenario: step times, cost and power, then the ten measures.</source>
        <translation>这些设计或场景哪个更好？添加一个设计、文件、另一种路由，或在编辑期间保留的快照。每一项都与当前场景并列：先是单步耗时、成本和功耗，然后是十项指标。</translation>
    </message>
    <message>
        <source>there is no job to time the designs by; give one such as moe:gpus=32768</source>
        <translation>请给出用来评估设计的作业，例如 moe:gpus=32768</translation>
    </message>
    <message>
        <source>the jobs need %1 GPUs, and the designs are of %2</source>
        <translation>作业需要 %1 个 GPU，而设计只有 %2 个</translation>
    </message>
    <message>
        <source>none of these chips holds %1 GPUs in these tiers, at the speed of the GPU&apos;s NIC</source>
        <translation>在该 GPU 的网卡速率下，这些芯片都无法用这些层数容纳 %1 个 GPU</translation>
    </message>
    <message>
        <source>No GPU was chosen, so every design has the %1, with a NIC of %2.</source>
        <translation>未选择 GPU，因此每个设计都使用 %1，网卡为 %2。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Design search</source>
        <translation>设计搜索</translation>
    </message>
    <message>
        <source>Try the designs that fit, and find those that no other beats</source>
        <translation>尝试可行的设计，找出不被其他设计全面超过的那些</translation>
    </message>
    <message>
        <source>Which network should this workload get? This tries chips, tiers, planes and oversubscription, and plots cost and power against step time and the worst failure. Click a design to open it, or select several and compare them.</source>
        <translation>这个负载该用哪种网络？此功能尝试不同的芯片、层数、平面和收敛比，并绘出成本、功耗与单步耗时、最坏故障的关系。点击某个设计可将其打开，也可选中多个进行对比。</translation>
    </message>
    <message>
        <source>The size of the designs; by default, that of the jobs</source>
        <translation>设计的规模；默认为作业所需的规模</translation>
    </message>
    <message>
        <source>The jobs&apos;</source>
        <translation>同作业</translation>
    </message>
    <message>
        <source>A job to time, such as moe:gpus=32768</source>
        <translation>要评估的作业，例如 moe:gpus=32768</translation>
    </message>
    <message>
        <source>The scenario&apos;s</source>
        <translation>同场景</translation>
    </message>
    <message>
        <source>The GPU, such as h100; a list lets it vary</source>
        <translation>GPU 型号，例如 h100；给出列表则可变化</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>The chips to try, such as tomahawk5,quantum2</source>
        <translation>要尝试的芯片，例如 tomahawk5,quantum2</translation>
    </message>
    <message>
        <source>The numbers of tiers to try</source>
        <translation>要尝试的层数</translation>
    </message>
    <message>
        <source>Ports per NIC</source>
        <translation>每网卡端口数</translation>
    </message>
    <message>
        <source>The numbers of planes to split a NIC over</source>
        <translation>网卡要拆分到的平面数</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The most that the network may cost, in dollars</source>
        <translation>网络成本的上限，单位为美元</translation>
    </message>
    <message>
        <source>The most that the network may draw</source>
        <translation>网络功耗的上限</translation>
    </message>
    <message>
        <source>no verdict: it leaves out NVLink</source>
        <translation>不作评判：未计入 NVLink</translation>
    </message>
    <message>
        <source>%1 is quickest on %2: an estimated %3 a step, against %4 on %5.</source>
        <translation>%1 在 %2 上最快：估计每步 %3，而在 %5 上为 %4。</translation>
    </message>
    <message>
        <source>The network of %1 costs least: an estimated %2, against %3 for %4.</source>
        <translation>%1 的网络成本最低：估计为 %2，而 %4 为 %3。</translation>
    </message>
    <message>
        <source>Transceiver for 2 km, %1</source>
        <translation>2 km 光模块，%1</translation>
    </message>
    <message>
        <source>Coherent transceiver, %1</source>
        <translation>相干光模块，%1</translation>
    </message>
    <message>
        <source>Passive copper cable, %1</source>
        <translation>无源铜缆，%1</translation>
    </message>
    <message>
        <source>Active copper cable, %1</source>
        <translation>有源铜缆，%1</translation>
    </message>
    <message>
        <source>%1 runs at several sites. What crosses between them: %2.</source>
        <translation>%1 跨多个站点运行。跨站点的通信：%2。</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 个平面</translation>
    </message>
    <message>
        <source>no rails</source>
        <translation>无轨道</translation>
    </message>
    <message>
        <source>%1: stops a job, cuts off %2</source>
        <translation>%1：作业停止，%2 个失联</translation>
    </message>
    <message>
        <source>%1: %2 of the work</source>
        <translation>%1：损失 %2 的工作量</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Pareto</source>
        <translation>帕累托</translation>
    </message>
    <message>
        <source>Whether no other design beats it on cost, power and step time together</source>
        <translation>是否没有其他设计在成本、功耗和单步耗时上同时胜过它</translation>
    </message>
    <message>
        <source>Worst switch failure</source>
        <translation>最坏的交换机故障</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>with failure</source>
        <translation>计入故障时</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1与%2</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>Work lost to a switch</source>
        <translation>交换机故障损失的工作量</translation>
    </message>
    <message>
        <source>No design keeps to these limits.</source>
        <translation>没有设计满足这些限制。</translation>
    </message>
    <message>
        <source>Quickest: %1 (%2, %3 a step).</source>
        <translation>最快：%1（%2，每步 %3）。</translation>
    </message>
    <message>
        <source>Cheapest: %1 (%2, %3 a step). All are estimates.</source>
        <translation>最便宜：%1（%2，每步 %3）。均为估计值。</translation>
    </message>
    <message>
        <source>Each design routes as it is built to: split NICs spray, InfiniBand adapts, and the rest hash. A step under ECMP is the mean of several hash draws, and designs within its range are as good as each other.</source>
        <translation>每个设计按其构建方式路由：拆分的网卡用喷洒，InfiniBand 用自适应路由，其余用哈希。ECMP 下的单步耗时是多次哈希抽样的均值，落在其范围内的设计不分高下。</translation>
    </message>
    <message>
        <source>The worst failure is that of a ToR which the first job uses, or of a spine or core above it.</source>
        <translation>最坏故障取自第一个作业所用的一台 ToR，或其上方的 Spine 或 Core。</translation>
    </message>
    <message>
        <source>The step is the geometric mean of the jobs&apos; steps, weighted by their GPUs.</source>
        <translation>单步耗时是各作业单步耗时按 GPU 数加权的几何平均。</translation>
    </message>
    <message>
        <source>That a %1 can be divided into %2 ports is unverified.</source>
        <translation>%1 能否拆分为 %2 个端口未经核实。</translation>
    </message>
    <message>
        <source>%1 on %2 GPUs</source>
        <translation>%1，%2 个 GPU</translation>
    </message>
    <message>
        <source>Designs tried</source>
        <translation>已尝试的设计</translation>
    </message>
    <message>
        <source>Within the limits</source>
        <translation>满足限制</translation>
    </message>
    <message>
        <source>On the Pareto front</source>
        <translation>位于帕累托前沿</translation>
    </message>
    <message>
        <source>Designs of %1 GPUs for %2</source>
        <translation>面向 %2 的 %1 GPU 设计</translation>
    </message>
    <message>
        <source>%1 on %2 planes of %3</source>
        <translation>%1，%2 个平面，每个 %3</translation>
    </message>
    <message>
        <source>%1, at %2 sites %3 km apart</source>
        <translation>%1，分布于相距 %3 km 的 %2 个站点</translation>
    </message>
    <message>
        <source>Planes or core slices</source>
        <translation>平面或 Core 分区</translation>
    </message>
    <message>
        <source>What to call the design</source>
        <translation>设计的名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one switch or endpoint</source>
        <translation>“%1”不是单台交换机或单个端点</translation>
    </message>
    <message>
        <source>name the cable&apos;s two ends, as A--B or A + B</source>
        <translation>请以 A--B 或 A + B 的形式给出线缆两端</translation>
    </message>
    <message>
        <source>Add switches</source>
        <translation>添加交换机</translation>
    </message>
    <message>
        <source>Add switches that are cabled as this one is, less its hosts</source>
        <translation>添加与此交换机接线相同的交换机，不含其主机</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Add a cable</source>
        <translation>添加线缆</translation>
    </message>
    <message>
        <source>Add a cable between two nodes</source>
        <translation>在两个节点之间添加线缆</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>Speed, Gb/s</source>
        <translation>速率，Gb/s</translation>
    </message>
    <message>
        <source>As its neighbours</source>
        <translation>同相邻线缆</translation>
    </message>
    <message>
        <source>Move a cable</source>
        <translation>移动线缆</translation>
    </message>
    <message>
        <source>Plug one end of a cable into another node</source>
        <translation>把线缆的一端改插到另一个节点</translation>
    </message>
    <message>
        <source>New end</source>
        <translation>新的一端</translation>
    </message>
    <message>
        <source>Change a speed</source>
        <translation>更改速率</translation>
    </message>
    <message>
        <source>Give a cable, or all those of a node, another designed speed</source>
        <translation>为一条线缆或某节点的全部线缆设定另一个设计速率</translation>
    </message>
    <message>
        <source>Cables of</source>
        <translation>线缆所属</translation>
    </message>
    <message>
        <source>Remove cables</source>
        <translation>移除线缆</translation>
    </message>
    <message>
        <source>Take out a cable, or all those of a node</source>
        <translation>移除一条线缆或某节点的全部线缆</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>Split each NIC over this many planes, with a port on each</source>
        <translation>把每块网卡拆分到这么多个平面，每个平面一个端口</translation>
    </message>
    <message>
        <source>Deal NICs to planes</source>
        <translation>把网卡分配到平面</translation>
    </message>
    <message>
        <source>Deal a server&apos;s whole NICs out to this many separate networks</source>
        <translation>把服务器的整块网卡分配到这么多个独立网络</translation>
    </message>
    <message>
        <source>Divide the GPUs among this many equal sites</source>
        <translation>把 GPU 均分到这么多个站点</translation>
    </message>
    <message>
        <source>Distance between sites</source>
        <translation>站点间距离</translation>
    </message>
    <message>
        <source>Bandwidth between sites</source>
        <translation>站点间带宽</translation>
    </message>
    <message>
        <source>What joins each pair of sites, in all</source>
        <translation>每两个站点之间的总带宽</translation>
    </message>
    <message>
        <source>Cable, NIC to ToR</source>
        <translation>线缆，网卡到 ToR</translation>
    </message>
    <message>
        <source>Length from NIC to ToR: 2 m if the ToR serves one rack, else 20 m</source>
        <translation>网卡到 ToR 的长度：ToR 只服务一个机柜时为 2 m，否则为 20 m</translation>
    </message>
    <message>
        <source>By the layout</source>
        <translation>按布局</translation>
    </message>
    <message>
        <source>Cable, ToR to spine</source>
        <translation>线缆，ToR 到 Spine</translation>
    </message>
    <message>
        <source>Cable, spine to core</source>
        <translation>线缆，Spine 到 Core</translation>
    </message>
    <message>
        <source>Servers per group</source>
        <translation>每组服务器数</translation>
    </message>
    <message>
        <source>Groups per block</source>
        <translation>每个 Block 的组数</translation>
    </message>
    <message>
        <source>Blocks per pod</source>
        <translation>每个 Pod 的 Block 数</translation>
    </message>
    <message>
        <source>No pods</source>
        <translation>无 Pod</translation>
    </message>
    <message>
        <source>Ports of a spine</source>
        <translation>Spine 端口数</translation>
    </message>
    <message>
        <source>As a ToR</source>
        <translation>同 ToR</translation>
    </message>
    <message>
        <source>Ports of a core</source>
        <translation>Core 端口数</translation>
    </message>
    <message>
        <source>Core slices</source>
        <translation>Core 分区</translation>
    </message>
    <message>
        <source>The fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Cables, ToR to a spine</source>
        <translation>ToR 到每台 Spine 的线缆数</translation>
    </message>
    <message>
        <source>Cables, spine to a core</source>
        <translation>Spine 到每台 Core 的线缆数</translation>
    </message>
    <message>
        <source>Spines for each rail</source>
        <translation>每条轨道独立的 Spine</translation>
    </message>
    <message>
        <source>Give each rail spines of its own, so that rails meet only at the cores</source>
        <translation>为每条轨道配备独立的 Spine，使轨道只在 Core 处汇合</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>a server&apos;s GPUs must share its NICs evenly, and a NIC has at most %1 ports</source>
        <translation>服务器的 GPU 必须均分其网卡，且一块网卡最多有 %1 个端口</translation>
    </message>
    <message>
        <source>spines for each rail need rails, and a third tier to join them</source>
        <translation>每条轨道独立的 Spine 需要轨道，以及连接它们的第三层</translation>
    </message>
    <message>
        <source>%1 core slices cannot share %2 spines evenly</source>
        <translation>%1 个 Core 分区无法均分 %2 台 Spine</translation>
    </message>
    <message>
        <source>the sites must be joined by at least one cable, and by at most %1 in all</source>
        <translation>站点之间至少要有一条线缆，且总数最多为 %1</translation>
    </message>
    <message>
        <source>a top switch needs %1 ports down and %2 to other sites, and has %3</source>
        <translation>顶层交换机需要 %1 个下行端口和 %2 个连往其他站点的端口，但只有 %3 个</translation>
    </message>
    <message>
        <source>The sites&apos; top switches are joined directly, with 5 µs of delay for each km, and with buffers that are taken to be deep enough for it.</source>
        <translation>各站点的顶层交换机直接相连，每公里时延 5 µs，并假定缓冲区足够深。</translation>
    </message>
    <message>
        <source>%1, and up to %2 to other sites</source>
        <translation>%1，另有最多 %2 个连往其他站点</translation>
    </message>
    <message>
        <source>%1 planes, which meet only in the servers</source>
        <translation>%1 个平面，只在服务器内汇合</translation>
    </message>
    <message>
        <source>Racks of %1 trays: %2</source>
        <translation>含 %1 个托盘的机柜：%2</translation>
    </message>
    <message>
        <source>%1 sites, every two joined by %2 × %3 over %4 km</source>
        <translation>%1 个站点，每两个之间以 %2 × %3 相连，距离 %4 km</translation>
    </message>
    <message>
        <source>dual ToR gives each NIC two ports already; choose it or several ports per NIC</source>
        <translation>双 ToR 已为每块网卡提供两个端口；请在它和每网卡多端口之间任选其一</translation>
    </message>
    <message>
        <source>sites take the place of pods, so leave out the blocks per pod</source>
        <translation>站点取代了 Pod，因此请不要指定每个 Pod 的 Block 数</translation>
    </message>
    <message>
        <source>%1 uplinks cannot be divided into runs of %2 parallel cables</source>
        <translation>%1 条上行链路无法按每 %2 条并行线缆分组</translation>
    </message>
    <message>
        <source>for %1 server a ToR needs %2 ports down and %3 up, and has %4</source>
        <translation>对于 %1 台服务器，ToR 需要 %2 个下行端口和 %3 个上行端口，但只有 %4 个</translation>
    </message>
    <message>
        <source>for %1 servers a ToR needs %2 ports down and %3 up, and has %4</source>
        <translation>对于 %1 台服务器，ToR 需要 %2 个下行端口和 %3 个上行端口，但只有 %4 个</translation>
    </message>
    <message>
        <source>a spine needs a port down for each of %1 ToRs, and has %2 to spare</source>
        <translation>Spine 需要为 %1 台 ToR 各提供一个下行端口，但只剩 %2 个</translation>
    </message>
    <message>
        <source>two tiers are one block, and this layout has %1</source>
        <translation>两层网络只有一个 Block，而此布局有 %1 个</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>Core slice</source>
        <translation>Core 分区</translation>
    </message>
    <message>
        <source>Core slice %1</source>
        <translation>Core 分区 %1</translation>
    </message>
    <message>
        <source>there is no cable there</source>
        <translation>那里没有线缆</translation>
    </message>
    <message>
        <source>neither end has a cable to go by, so give the new one&apos;s speed</source>
        <translation>两端都没有可参照的线缆，请给出新线缆的速率</translation>
    </message>
    <message>
        <source>the cable ends at %1 already</source>
        <translation>该线缆已经连在 %1 上</translation>
    </message>
    <message>
        <source>%1 is no switch</source>
        <translation>%1 不是交换机</translation>
    </message>
    <message>
        <source>add from 1 to %1 switches at a time</source>
        <translation>每次可添加 1 到 %1 台交换机</translation>
    </message>
    <message>
        <source>The cabling has been edited, in %1 step.</source>
        <translation>布线已被编辑，共 %1 步。</translation>
    </message>
    <message>
        <source>The cabling has been edited, in %1 steps.</source>
        <translation>布线已被编辑，共 %1 步。</translation>
    </message>
    <message>
        <source>It cannot be built as it is: %1 switch has too few ports. %2 needs %3, and has %4.</source>
        <translation>按现状无法建成：%1 台交换机端口不足。%2 需要 %3 个，但只有 %4 个。</translation>
    </message>
    <message>
        <source>It cannot be built as it is: %1 switches have too few ports. %2 needs %3, and has %4.</source>
        <translation>按现状无法建成：%1 台交换机端口不足。%2 需要 %3 个，但只有 %4 个。</translation>
    </message>
    <message>
        <source>Type a name, or select on the map first</source>
        <translation>输入名称，或先在拓扑图上选择</translation>
    </message>
    <message>
        <source>&amp;Edit the cabling</source>
        <translation>编辑布线(&amp;E)</translation>
    </message>
    <message>
        <source>Name of the design</source>
        <translation>设计名称</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The open fabric</source>
        <translation>当前网络</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Step of %1</source>
        <translation>%1 的单步耗时</translation>
    </message>
    <message>
        <source>Network cost</source>
        <translation>网络成本</translation>
    </message>
    <message>
        <source>Network power</source>
        <translation>网络功耗</translation>
    </message>
    <message>
        <source>%1 is quickest, and costs least</source>
        <translation>%1 最快，且成本最低</translation>
    </message>
    <message>
        <source>%1 is quickest</source>
        <translation>%1 最快</translation>
    </message>
    <message>
        <source>%1 costs least</source>
        <translation>%1 成本最低</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并列对比</translation>
    </message>
    <message>
        <source>Step times are modelled. Prices and watts are editable estimates, and leave out servers, GPUs and NVLink.</source>
        <translation>单步耗时来自模型。价格和功耗是可编辑的估计值，不含服务器、GPU 和 NVLink。</translation>
    </message>
    <message>
        <source>Changes are against %1</source>
        <translation>变化相对于 %1</translation>
    </message>
    <message>
        <source>Export as slides</source>
        <translation>导出为幻灯片</translation>
    </message>
    <message>
        <source>&amp;Export as slides…</source>
        <translation>导出为幻灯片(&amp;E)…</translation>
    </message>
    <message>
        <source>Change the comparison</source>
        <translation>更改对比</translation>
    </message>
    <message>
        <source>Compare with %1</source>
        <translation>与 %1 对比</translation>
    </message>
    <message>
        <source>Select two or more designs first, with Ctrl and a click.</source>
        <translation>请先按住 Ctrl 点击，选中两个或更多设计。</translation>
    </message>
    <message>
        <source>Open the first of the selected designs, and set the others beside it</source>
        <translation>打开所选的第一个设计，并把其余设计与它并列</translation>
    </message>
    <message>
        <source>Rail and its core slice</source>
        <translation>轨道及其 Core 分区</translation>
    </message>
    <message>
        <source>in %1 core slices</source>
        <translation>分属 %1 个 Core 分区</translation>
    </message>
    <message>
        <source>in %1 rack</source>
        <translation>位于 %1 个机柜</translation>
    </message>
    <message>
        <source>in %1 racks</source>
        <translation>位于 %1 个机柜</translation>
    </message>
    <message>
        <source>One plane or core slice</source>
        <translation>单个平面或 Core 分区</translation>
    </message>
    <message>
        <source>mean of up to %1 draws</source>
        <translation>最多 %1 次抽样的均值</translation>
    </message>
    <message>
        <source>No repair had been ranked yet.</source>
        <translation>尚未排出任何修复。</translation>
    </message>
    <message>
        <source>A design over a limit is left out. Separate the items of a list with commas.</source>
        <translation>超出限制的设计会被排除。列表各项用逗号分隔。</translation>
    </message>
    <message>
        <source>%1 is about as quick on %2 as on %3: an estimated %4 a step, against %5 on %6.</source>
        <translation>%1 在 %2 和 %3 上差不多快：估计每步 %4，而在 %6 上为 %5。</translation>
    </message>
    <message>
        <source>With %1 racks, or %2 GPUs, each of the groups of %3 would lie in one rack.</source>
        <translation>若有 %1 个机柜，即 %2 个 GPU，%3 的每个并行组都能位于同一机柜内。</translation>
    </message>
    <message>
        <source>The GPUs differ: %1. So the step times differ by more than the networks.</source>
        <translation>GPU 不同：%1。因此单步耗时的差别不只来自网络。</translation>
    </message>
    <message>
        <source>Bisection, at least</source>
        <translation>对分带宽下界</translation>
    </message>
    <message>
        <source>proven</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>Of further failures that are alike, such as the spines of one block, one was tried for all.</source>
        <translation>对于彼此相似的后续故障，例如同一 Block 的各台 Spine，只尝试了其中一个作为代表。</translation>
    </message>
    <message>
        <source>This is a new design, and not the open fabric.</source>
        <translation>这是一个新设计，不是当前打开的网络。</translation>
    </message>
    <message>
        <source>%1, and ToRs like them</source>
        <translation>%1 及与之相似的 ToR</translation>
    </message>
    <message>
        <source>Bisection %1, exact</source>
        <translation>对分带宽 %1，精确</translation>
    </message>
    <message>
        <source>Bisection %1, lowest found; at least %2</source>
        <translation>对分带宽 %1，已找到的最低值；至少 %2</translation>
    </message>
    <message>
        <source>This order is provisional: it is not finished, nor checked for noise.</source>
        <translation>此顺序是暂定的：尚未完成，也未做噪声检验。</translation>
    </message>
    <message>
        <source>Figures are means over %1 hash draws.</source>
        <translation>数值为 %1 次哈希抽样的均值。</translation>
    </message>
    <message>
        <source>Cause: %1 is down, with %2 like it.</source>
        <translation>原因：%1 已故障，同类的还有 %2。</translation>
    </message>
    <message>
        <source>%1 more switch</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>%1 more switches</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>Chance that this is wrong: %1. That is the chance that the limits hold for %2 of all hashes after all. They held in %3 of %4 draws.</source>
        <translation>此结论出错的概率：%1。即实际上有 %2 的哈希结果满足限值的概率。%4 次抽样中有 %3 次满足限值。</translation>
    </message>
    <message>
        <source>The limits held in %1 of %2 hash draws.</source>
        <translation>%2 次哈希抽样中有 %1 次满足限值。</translation>
    </message>
    <message>
        <source>Every batch kept the limits in %1 of %2 fresh hash draws.</source>
        <translation>%2 次全新的哈希抽样中有 %1 次各批均满足限值。</translation>
    </message>
    <message>
        <source>Chance that this is wrong: %1, and at most %2.</source>
        <translation>此结论出错的概率：%1，至多 %2。</translation>
    </message>
</context>
<context>
    <name>stored</name>
    <message>
        <source>cabling table</source>
        <translation>布线表</translation>
    </message>
    <message>
        <source>containerlab topology</source>
        <translation>containerlab 拓扑</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>GraphML</source>
        <translation>GraphML</translation>
    </message>
    <message>
        <source>ibnetdiscover output</source>
        <translation>ibnetdiscover 输出</translation>
    </message>
    <message>
        <source>ibnetdiscover -p output</source>
        <translation>ibnetdiscover -p 输出</translation>
    </message>
    <message>
        <source>SimAI topology</source>
        <translation>SimAI 拓扑</translation>
    </message>
    <message>
        <source>ns-3 topology</source>
        <translation>ns-3 拓扑</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm 拓扑</translation>
    </message>
    <message>
        <source>Alibaba HPN: one pod of 15,360 GPUs, with dual ToR and two planes</source>
        <translation>阿里巴巴 HPN：单个 Pod，15,360 个 GPU，双 ToR、双平面</translation>
    </message>
    <message>
        <source>Alibaba HPN (Qian et al., SIGCOMM 2024): eight NICs of 2 × 200G in a server, on 16 ToRs of 51.2 Tb/s; 128 servers in a segment; 60 uplinks of 400G on a ToR; 15 segments; two planes of 60 aggregation switches.</source>
        <translation>阿里巴巴 HPN（Qian 等，SIGCOMM 2024）：每台服务器 8 张 2 × 200G 网卡，接入 16 台 51.2 Tb/s 的 ToR；每个 Segment 128 台服务器；每台 ToR 有 60 条 400G 上行链路；共 15 个 Segment；两个平面，各 60 台汇聚交换机。</translation>
    </message>
    <message>
        <source>This is one pod: the core above it (15:1) and each segment&apos;s 8 spare servers are left out.</source>
        <translation>这只是一个 Pod：不含其上的 Core 层（15:1）和每个 Segment 的 8 台备机。</translation>
    </message>
    <message>
        <source>DeepSeek&apos;s multi-plane fat tree at its limit: 16,384 GPUs on 8 planes</source>
        <translation>DeepSeek 多平面胖树的最大规模：16,384 个 GPU，8 个平面</translation>
    </message>
    <message>
        <source>Insights into DeepSeek-V3 (arXiv 2505.09343): a plane for each of a server&apos;s 8 GPU and NIC pairs, each a two-tier fat tree of 64 × 400G switches; at most 16,384 GPUs and 768 switches; NVLink reaches 160 GB/s; traffic for another plane crosses NVLink first.</source>
        <translation>Insights into DeepSeek-V3（arXiv 2505.09343）：服务器的 8 对 GPU 与网卡各属一个平面，每个平面是由 64 × 400G 交换机组成的两层胖树；最多 16,384 个 GPU、768 台交换机；NVLink 可达 160 GB/s；发往其他平面的流量先经过 NVLink。</translation>
    </message>
    <message>
        <source>This is the design&apos;s full size. DeepSeek built just over 2,000 GPUs of it.</source>
        <translation>这是该设计的最大规模。DeepSeek 实际部署了 2,000 多个 GPU。</translation>
    </message>
    <message>
        <source>NVIDIA DGX SuperPOD: 1,024 GPUs in 4 scalable units, two tiers at 1:1</source>
        <translation>NVIDIA DGX SuperPOD：1,024 个 GPU，4 个可扩展单元，两层 1:1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s DGX SuperPOD reference architecture (B200 edition): scalable units of 32 servers under 8 rail leaves of 64 × 400G; 32 leaves and 16 spines for 1,024 GPUs.</source>
        <translation>NVIDIA DGX SuperPOD 参考架构（B200 版）：每个可扩展单元有 32 台服务器，接入 8 台 64 × 400G 的轨道 Leaf；1,024 个 GPU 使用 32 台 Leaf 和 16 台 Spine。</translation>
    </message>
    <message>
        <source>Each leaf has two cables to every spine, as the published counts imply. No ports are set aside for fabric managers.</source>
        <translation>按公开的数量推算，每台 Leaf 到每台 Spine 有两根线缆。未给网络管理节点预留端口。</translation>
    </message>
    <message>
        <source>NVIDIA DGX SuperPOD: 4,096 GPUs in 16 scalable units, three tiers at 1:1</source>
        <translation>NVIDIA DGX SuperPOD：4,096 个 GPU，16 个可扩展单元，三层 1:1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s DGX SuperPOD reference architecture (B200 edition): scalable units of 32 servers under 8 rail leaves of 64 × 400G; 128 leaves, 128 spines and 64 cores for 4,096 GPUs.</source>
        <translation>NVIDIA DGX SuperPOD 参考架构（B200 版）：每个可扩展单元有 32 台服务器，接入 8 台 64 × 400G 的轨道 Leaf；4,096 个 GPU 使用 128 台 Leaf、128 台 Spine 和 64 台 Core。</translation>
    </message>
    <message>
        <source>Which spine meets which leaf and core is a reconstruction from the published counts: 4 units share 32 spines, and the cores form two planes.</source>
        <translation>Spine 与 Leaf、Core 的连接关系是根据公开的数量推测的：4 个单元共用 32 台 Spine，Core 分为两个平面。</translation>
    </message>
    <message>
        <source>No ports are set aside for fabric managers.</source>
        <translation>未给网络管理节点预留端口。</translation>
    </message>
    <message>
        <source>The textbook fat tree with k = 48: 27,648 hosts</source>
        <translation>教科书式胖树，k = 48：27,648 台主机</translation>
    </message>
    <message>
        <source>The k-ary fat tree: k pods of k/2 edge and k/2 aggregation switches, (k/2)² cores and k³/4 hosts, all on switches of k ports.</source>
        <translation>k 叉胖树：k 个 Pod，各有 k/2 台接入交换机和 k/2 台汇聚交换机，另有 (k/2)² 台 Core 和 k³/4 台主机，所有交换机均为 k 个端口。</translation>
    </message>
    <message>
        <source>Every link runs at 100 Gb/s; the definition fixes no speed.</source>
        <translation>所有链路均为 100 Gb/s；胖树的定义并未规定速率。</translation>
    </message>
    <message>
        <source>The textbook fat tree with k = 8: 128 hosts</source>
        <translation>教科书式胖树，k = 8：128 台主机</translation>
    </message>
    <message>
        <source>ByteDance&apos;s MegaScale cluster: 12,288 GPUs on 8 rails, 1:1 at every tier</source>
        <translation>字节跳动 MegaScale 集群：12,288 个 GPU，8 条轨道，各层均为 1:1</translation>
    </message>
    <message>
        <source>MegaScale (arXiv 2402.15627): Tomahawk 4 switches in three tiers at 1:1; eight 200G NICs in a server, on eight ToRs by breakout cables; 64 servers under a set of ToRs.</source>
        <translation>MegaScale（arXiv 2402.15627）：Tomahawk 4 交换机组成三层 1:1 网络；每台服务器 8 张 200G 网卡，经分支线缆接入 8 台 ToR；每组 ToR 下有 64 台服务器。</translation>
    </message>
    <message>
        <source>The core wiring is a reconstruction: the MegaScale paper (arXiv 2402.15627) does not publish it.</source>
        <translation>Core 层的连线是推测的：MegaScale 论文（arXiv 2402.15627）并未公开。</translation>
    </message>
    <message>
        <source>MegaScale at the limit of three tiers: 131,072 GPUs on 8 rails, 1:1 at every tier</source>
        <translation>三层 MegaScale 的最大规模：131,072 个 GPU，8 条轨道，各层均为 1:1</translation>
    </message>
    <message>
        <source>MegaScale with every core port of four planes in use: 16,384 GPUs on 8 rails, 1:1 at every tier</source>
        <translation>用满四个平面全部 Core 端口的 MegaScale：16,384 个 GPU，8 条轨道，各层均为 1:1</translation>
    </message>
    <message>
        <source>One MegaScale pod: 4,096 GPUs on 8 rails, 1:1 at every tier</source>
        <translation>单个 MegaScale Pod：4,096 个 GPU，8 条轨道，各层均为 1:1</translation>
    </message>
    <message>
        <source>Meta&apos;s 2014 data-centre fabric: 8 pods of 48 racks under four spine planes</source>
        <translation>Meta 2014 年的数据中心网络：8 个 Pod，各 48 个机柜，四个 Spine 平面</translation>
    </message>
    <message>
        <source>Andreyev&apos;s 2014 description of the Facebook fabric, read in a second-hand summary: pods of 48 ToRs and 4 fabric switches; 10G hosts; four 40G uplinks on a ToR; four planes, whose 12 spines each give 4:1.</source>
        <translation>Andreyev 2014 年对 Facebook 网络的介绍（据二手摘要）：每个 Pod 有 48 台 ToR 和 4 台 Fabric 交换机；主机为 10G；每台 ToR 有四条 40G 上行链路；四个平面，各 12 台 Spine，收敛比 4:1。</translation>
    </message>
    <message>
        <source>The fabric has 8 pods and a rack 32 hosts (2:1 at the ToR); neither number is published, nor are the switches&apos; port counts.</source>
        <translation>此网络有 8 个 Pod，每个机柜 32 台主机（ToR 处为 2:1）；这两个数字以及交换机的端口数均未公开。</translation>
    </message>
    <message>
        <source>Meta&apos;s fabric switches are shown as spines, and its spines as cores.</source>
        <translation>Meta 的 Fabric 交换机显示为 Spine，其 Spine 则显示为 Core。</translation>
    </message>
    <message>
        <source>Meta&apos;s Llama 3 cluster: 24,576 GPUs in 8 pods, one ToR for each rack, about 7:1 between pods</source>
        <translation>Meta 的 Llama 3 集群：24,576 个 GPU，8 个 Pod，每个机柜一台 ToR，Pod 之间约为 7:1</translation>
    </message>
    <message>
        <source>The Llama 3 Herd of Models (arXiv 2407.21783, section 3.3): racks of 2 servers with 16 GPUs at 400G under one Minipack2; pods of 192 racks at full bisection; 8 pods, joined at 1:7.</source>
        <translation>The Llama 3 Herd of Models（arXiv 2407.21783，第 3.3 节）：每个机柜 2 台服务器、16 个 GPU，以 400G 接入一台 Minipack2；每个 Pod 192 个机柜，具有全对分带宽；8 个 Pod 以 1:7 互联。</translation>
    </message>
    <message>
        <source>The numbers of spines and cores are not published. 16 spines in a pod give 1:1, and 28 cores 6.86:1.</source>
        <translation>Spine 和 Core 的数量未公开。每个 Pod 16 台 Spine 可达到 1:1，28 台 Core 则为 6.86:1。</translation>
    </message>
    <message>
        <source>Meta opens 16 flows for each pair of GPUs; set 16 queue pairs to do the same.</source>
        <translation>Meta 为每对 GPU 建立 16 条流；设置 16 个队列对即可达到同样效果。</translation>
    </message>
    <message>
        <source>The parts of one MegaScale pod, with all 8 NICs of a server on one ToR</source>
        <translation>使用单个 MegaScale Pod 的部件，但每台服务器的 8 张网卡都接入同一台 ToR</translation>
    </message>
    <message>
        <source>This fabric was never built: it is megascale-pod without rails, for comparison.</source>
        <translation>此网络从未实际建成：它是去掉多轨结构的 megascale-pod，仅供对比。</translation>
    </message>
    <message>
        <source>Rail-only: 4,096 GPUs on 8 separate networks; traffic changes rail over NVLink</source>
        <translation>Rail-only：4,096 个 GPU，8 个独立网络；流量通过 NVLink 换轨</translation>
    </message>
    <message>
        <source>Rail-only (Wang et al., arXiv 2307.12169): a separate Clos for each rail, with nothing joining the rails; data for another rail crosses NVLink first.</source>
        <translation>Rail-only（Wang 等，arXiv 2307.12169）：每条轨道是一个独立的 Clos 网络，轨道之间互不相连；发往其他轨道的数据先经过 NVLink。</translation>
    </message>
    <message>
        <source>The size, the 64 × 400G switches and the two tiers at 1:1 are this preset&apos;s choice.</source>
        <translation>规模、64 × 400G 交换机以及两层 1:1 的结构是此预设自行选定的。</translation>
    </message>
    <message>
        <source>An all-to-all under four controls</source>
        <translation>四种拥塞控制下的 All-to-all</translation>
    </message>
    <message>
        <source>Expert dispatch</source>
        <translation>专家分发</translation>
    </message>
    <message>
        <source>A busy day on megascale-12k</source>
        <translation>megascale-12k 繁忙的一天</translation>
    </message>
    <message>
        <source>Data-set shuffle in p0.b1</source>
        <translation>p0.b1 中的数据集混洗</translation>
    </message>
    <message>
        <source>Requests to the chat service</source>
        <translation>对话服务的请求</translation>
    </message>
    <message>
        <source>Data loading in pod 1</source>
        <translation>Pod 1 中的数据加载</translation>
    </message>
    <message>
        <source>Checkpoint of p0.b0</source>
        <translation>p0.b0 的检查点</translation>
    </message>
    <message>
        <source>Checkpoint of p1.b1</source>
        <translation>p1.b1 的检查点</translation>
    </message>
    <message>
        <source>200G against 400G downlinks</source>
        <translation>200G 与 400G 下行链路对比</translation>
    </message>
    <message>
        <source>64 × 200G</source>
        <translation>64 × 200G</translation>
    </message>
    <message>
        <source>32 × 400G</source>
        <translation>32 × 400G</translation>
    </message>
    <message>
        <source>A flapping link</source>
        <translation>一条闪断的链路</translation>
    </message>
    <message>
        <source>Rings run along the rails, and the cable of p0.b0.g0.s17.gpu3 goes down for 3 s. With NCCL_IB_TIMEOUT=16 its two connections give up after 1.9 s, and the job dies before the link is back. The Flap view plots stall against flap length and recommends settings. The simulation shows the same event in miniature, from 5 to 12 ms: select the link to see its rate.</source>
        <translation>环形通信沿轨道进行，p0.b0.g0.s17.gpu3 的线缆中断 3 s。在 NCCL_IB_TIMEOUT=16 时，它的两个连接在 1.9 s 后放弃，链路尚未恢复作业就已失败。“闪断”视图绘出停顿时长与闪断时长的关系，并推荐设置。仿真在 5 至 12 ms 之间按比例缩短重现了同一事件：选中该链路可查看其速率。</translation>
    </message>
    <message>
        <source>Data-parallel rings</source>
        <translation>数据并行环</translation>
    </message>
    <message>
        <source>Head-of-line blocking</source>
        <translation>队头阻塞</translation>
    </message>
    <message>
        <source>Every GPU sends a modest 60 Gb/s, and 24 GPUs of p0.b0 also write to one GPU of p0.b1. Little but that GPU&apos;s link is overloaded, so fair shares promise nearly everyone else their full rate. Under PFC alone its ToR pauses the spines, they pause the cores, and flows that go nowhere near it wait in the same queues. Play the pauses to see them climb, click a paused link for its victims, then switch to DCQCN.</source>
        <translation>每个 GPU 只发送 60 Gb/s，p0.b0 的 24 个 GPU 还同时向 p0.b1 的一个 GPU 写入。除了该 GPU 的链路，几乎没有链路过载，因此按公平份额，其他流几乎都能跑满。但在仅 PFC 时，它的 ToR 暂停 Spine，Spine 再暂停 Core，与它毫不相干的流也在同样的队列里等待。回放暂停过程可看到暂停逐层上溯，单击被暂停的链路可查看受害流，然后再切换到 DCQCN。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景流量</translation>
    </message>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>No rails: one ToR for each server</source>
        <translation>无多轨：每台服务器接一台 ToR</translation>
    </message>
    <message>
        <source>Packed against scattered</source>
        <translation>紧凑放置与分散放置对比</translation>
    </message>
    <message>
        <source>Two copies of one job. One is packed under the fewest ToRs; the other has servers drawn at random, so its rings cross the spines and the core, where hashed flows collide. Compare their DP and PP times in the Jobs tab, then ask for a better placement for the scattered one.</source>
        <translation>同一作业的两个副本。一个紧凑放置在尽量少的 ToR 下；另一个的服务器是随机抽取的，因此它的环要经过 Spine 和 Core，流在那里发生哈希冲突。请在“作业”页对比两者的 DP 和 PP 耗时，再为分散的那个获取更好的放置方案。</translation>
    </message>
    <message>
        <source>A pause storm from one NIC</source>
        <translation>一张网卡引发的暂停风暴</translation>
    </message>
    <message>
        <source>No link is overloaded. At 2 ms the NIC of p0.b1.g2.s17.gpu3 stops draining and pauses its ToR port without a break. The traffic bound for it fills buffer after buffer, and the pauses spread over the pod. At 22 ms the switch&apos;s watchdog starts dropping that port&apos;s packets, and the rest recovers. Its detection time is cut to 20 ms here, from SONiC&apos;s 200 ms. Play the pauses, then turn the watchdog off in the settings.</source>
        <translation>没有任何链路过载。在 2 ms 时，p0.b1.g2.s17.gpu3 的网卡停止收包，并持续暂停其 ToR 端口。发往它的流量逐级填满缓存，暂停扩散到整个 Pod。在 22 ms 时，交换机的看门狗开始丢弃该端口的报文，其余部分随之恢复。此处将检测时间从 SONiC 的 200 ms 缩短到了 20 ms。请回放暂停过程，再到设置中关闭看门狗试试。</translation>
    </message>
    <message>
        <source>To the faulty NIC</source>
        <translation>发往故障网卡</translation>
    </message>
    <message>
        <source>PXN on against off</source>
        <translation>PXN 开启与关闭对比</translation>
    </message>
    <message>
        <source>The same all-to-all in two groups, with a quarter of the block&apos;s spines out. With PXN, data changes rail over NVLink, and no uplink carries any. Without it, seven eighths of the traffic climbs to the spines, and the fullest uplink sets the pace. Restore the spines, and the two run equally fast, but only one leaves the uplinks free.</source>
        <translation>两个组运行相同的 All-to-all，该 Block 四分之一的 Spine 已下线。开启 PXN 时，数据通过 NVLink 换轨，完全不经过上行链路。关闭时，八分之七的流量要上行到 Spine，速度取决于最满的那条上行链路。恢复这些 Spine 后两者一样快，但只有一个不占用上行链路。</translation>
    </message>
    <message>
        <source>Rails: a ToR for each NIC of a server</source>
        <translation>多轨：服务器的每张网卡各接一台 ToR</translation>
    </message>
    <message>
        <source>NIC r of 64 servers shares ToR r, so 512 GPUs reach their peers without an uplink. In the data-parallel phase shown here, the uplinks are almost idle. Open no-rails for the same jobs on the same switches with one ToR per server, and compare the Jobs tabs.</source>
        <translation>64 台服务器的第 r 张网卡共用第 r 台 ToR，因此 512 个 GPU 无需经过上行链路即可到达各自的对端。在此处显示的数据并行阶段，上行链路几乎空闲。打开 no-rails，可看到相同的作业和交换机在每台服务器只接一台 ToR 时的情形，并对比两者的“作业”页。</translation>
    </message>
    <message>
        <source>A tour of the MegaScale network</source>
        <translation>MegaScale 网络导览</translation>
    </message>
    <message>
        <source>From one server up to the core, then why the network is built this way, and what happens when a spine fails and a pause spreads. Press F5 to present it, or step through the Views tab. The captions quote the model, so their figures follow any change that you make.</source>
        <translation>从一台服务器一直讲到 Core 层，再说明网络为何这样构建，以及 Spine 故障和暂停扩散时会发生什么。按 F5 开始演示，或在“视图”页逐个查看。解说词中的数字引用自模型，会随你的任何改动而更新。</translation>
    </message>
    <message>
        <source>One network for one job</source>
        <translation>一张网络，一个作业</translation>
    </message>
    <message>
        <source>A server</source>
        <translation>一台服务器</translation>
    </message>
    <message>
        <source>Each of a server&apos;s {here.endpoints} GPUs has a NIC of its own, at {here.nic_gbps}. Inside the box they talk over NVLink, modelled here at {here.nvlink_gbps} each, so the chattiest work, tensor parallelism, stays in one server and never touches the network.</source>
        <translation>服务器的 {here.endpoints} 个 GPU 各有一张 {here.nic_gbps} 的网卡。在机内，它们通过 NVLink 通信（此处按每个 {here.nvlink_gbps} 建模），因此通信最频繁的张量并行留在一台服务器内，完全不经过网络。</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>A server&apos;s NICs do not share a switch. NIC 3 of {here.servers} servers goes to one top-of-rack switch, or ToR, and that column is a rail. Data-parallel peers hold the same place in their servers, so most of what they exchange crosses just this one switch.</source>
        <translation>同一台服务器的网卡并不共用交换机。{here.servers} 台服务器的 3 号网卡都接到同一台架顶交换机（ToR），这一列就是一条轨道。数据并行的对端在各自服务器中位置相同，因此它们交换的大部分数据只经过这一台交换机。</translation>
    </message>
    <message>
        <source>Rail 3: {here.nics} NICs on one ToR</source>
        <translation>轨道 3：{here.nics} 张网卡接在同一台 ToR 上</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>一个组</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>一个 Block</translation>
    </message>
    <message>
        <source>A pod</source>
        <translation>一个 Pod</translation>
    </message>
    <message>
        <source>The core</source>
        <translation>Core 层</translation>
    </message>
    <message>
        <source>Why 1:1</source>
        <translation>为什么是 1:1</translation>
    </message>
    <message>
        <source>Every tier has as much capacity going up as coming in from below. Let each GPU send to another at full speed, spread evenly over all paths: even the slowest flow gets {min_rate_gbps}. A job may be placed anywhere, with {bisection_gbps} between any two halves that the search tries.</source>
        <translation>每一层的上行容量都与下行容量相等。让每个 GPU 全速向另一个 GPU 发送，并均匀分散到所有路径上：即使最慢的流也能得到 {min_rate_gbps}。作业可以放在任何位置，搜索所尝试的任意两半之间都有 {bisection_gbps}。</translation>
    </message>
    <message>
        <source>The same block at 2:1</source>
        <translation>同一个 Block，改为 2:1</translation>
    </message>
    <message>
        <source>Take away half of this block&apos;s spines, as a cheaper design would. Its ratio is now {here.oversubscription}:1, and the slowest flow falls from {healthy.min_rate_gbps} to {min_rate_gbps}. A training step waits for its slowest flow, so one thin block holds back every GPU of the job.</source>
        <translation>像更省钱的设计那样，去掉这个 Block 一半的 Spine。它的收敛比变为 {here.oversubscription}:1，最慢的流从 {healthy.min_rate_gbps} 降至 {min_rate_gbps}。训练的每一步都要等最慢的流，所以一个带宽不足的 Block 就会拖慢作业的所有 GPU。</translation>
    </message>
    <message>
        <source>Why 200G under 400G</source>
        <translation>为什么是 400G 上行带 200G 下行</translation>
    </message>
    <message>
        <source>A spine fails</source>
        <translation>一台 Spine 故障</translation>
    </message>
    <message>
        <source>This spine is down</source>
        <translation>这台 Spine 已故障</translation>
    </message>
    <message>
        <source>A pause spreads</source>
        <translation>暂停扩散</translation>
    </message>
    <message>
        <source>Over a light background, two dozen GPUs write to one. The network drops nothing: with PFC alone, a filling buffer pauses the link that feeds it, and then the next one upstream. In the simulation {paused_links} links are paused, and {victim_flows} flows that go elsewhere are held back.</source>
        <translation>在较轻的背景流量之上，24 个 GPU 同时向一个 GPU 写入。网络不丢包：仅有 PFC 时，缓存将满就会暂停向它送流的链路，接着是更上游的链路。仿真中有 {paused_links} 条链路被暂停，{victim_flows} 条发往别处的流受到拖累。</translation>
    </message>
    <message>
        <source>The receiver</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Slow the senders, not the links</source>
        <translation>让发送方减速，而不是暂停链路</translation>
    </message>
    <message>
        <source>Side by side, {here.rails} rails make a group: {here.servers} servers and {here.endpoints} GPUs under {here.tors} ToRs. The price of rails is shared fate. A ToR that dies takes one GPU from every server of the group, and not a few whole servers.</source>
        <translation>{here.rails} 条轨道并排构成一个组：{here.tors} 台 ToR 下有 {here.servers} 台服务器、{here.endpoints} 个 GPU。多轨的代价是一损俱损：一台 ToR 故障，带走的不是几台完整的服务器，而是组内每台服务器的一个 GPU。</translation>
    </message>
    <message>
        <source>One dead ToR: {here.servers} servers lose a GPU</source>
        <translation>一台 ToR 故障：{here.servers} 台服务器各失去一个 GPU</translation>
    </message>
    <message>
        <source>In a block, {here.groups} groups share {here.spines} spines, and every ToR has one link to every spine. So any two of the block&apos;s {here.endpoints} GPUs are at most three switches apart, with a choice of {here.spines} equal paths between different ToRs.</source>
        <translation>在一个 Block 中，{here.groups} 个组共用 {here.spines} 台 Spine，每台 ToR 到每台 Spine 都有一条链路。因此 Block 内 {here.endpoints} 个 GPU 中的任意两个最多相隔三台交换机，不同 ToR 之间有 {here.spines} 条等价路径可选。</translation>
    </message>
    <message>
        <source>A pod is {here.blocks} blocks, or {here.endpoints} GPUs. Its {here.spines} spines give half of their ports to the ToRs below. The other half, {here.uplinks} links or {here.all_uplinks_gbps}, lead up to the core.</source>
        <translation>一个 Pod 有 {here.blocks} 个 Block，共 {here.endpoints} 个 GPU。它的 {here.spines} 台 Spine 把一半端口留给下面的 ToR；另一半，即 {here.uplinks} 条链路、{here.all_uplinks_gbps}，上联到 Core 层。</translation>
    </message>
    <message>
        <source>The pods are joined by {here.cores} core switches, in {here.planes} planes. Each spine reaches every core of one plane, so no path crosses more than five switches. The MegaScale paper does not publish this wiring: it is a reconstruction that fits the port counts.</source>
        <translation>各个 Pod 由 {here.cores} 台 Core 交换机连接，它们分为 {here.planes} 个平面。每台 Spine 连接一个平面内的所有 Core，因此任何路径都不超过五台交换机。MegaScale 论文并未公开这部分连线：这是按端口数推测的方案。</translation>
    </message>
    <message>
        <source>Real switches do not spread evenly: ECMP hashes each flow onto one uplink, and flows collide. So each downward port is split, and {here.nics} NICs of {here.nic_gbps} sit under uplinks of {here.uplink_gbps}, where two flows fit. On average {here.ecmp_share} of a full load gets past this ToR, against {here.ecmp_share_unsplit} with unsplit ports.</source>
        <translation>真实的交换机做不到均匀分散：ECMP 把每条流哈希到一条上行链路，流之间就会冲突。因此每个下行端口都一分为二，{here.nics} 张 {here.nic_gbps} 的网卡对应 {here.uplink_gbps} 的上行链路，每条可容纳两条流。满载时平均有 {here.ecmp_share} 的流量能通过这台 ToR，端口不拆分时则只有 {here.ecmp_share_unsplit}。</translation>
    </message>
    <message>
        <source>Each ToR of the block loses one uplink, and the flows on it are hashed onto the others. No GPU is cut off. Bisection goes from {healthy.bisection_gbps} to {bisection_gbps}, and delivered traffic from {healthy.delivered_gbps} to {delivered_gbps}.</source>
        <translation>Block 内每台 ToR 各失去一条上行链路，其上的流被重新哈希到其他链路。没有 GPU 失联。对分带宽从 {healthy.bisection_gbps} 变为 {bisection_gbps}，送达流量从 {healthy.delivered_gbps} 变为 {delivered_gbps}。</translation>
    </message>
    <message>
        <source>This is the network on which ByteDance&apos;s MegaScale trains one model on {endpoints} GPUs. They are the coloured columns at the bottom. Above them stand three tiers of switches, {switches} in all, joined by {links} links. We start from a single server and work outwards.</source>
        <translation>字节跳动的 MegaScale 就在这张网络上用 {endpoints} 个 GPU 训练一个模型。底部的彩色竖列就是这些 GPU，其上是三层交换机，共 {switches} 台，由 {links} 条链路互联。我们从一台服务器讲起，逐步向外展开。</translation>
    </message>
    <message>
        <source>{here.nics} × {here.nic_gbps} in, {here.uplinks} × {here.uplink_gbps} up</source>
        <translation>下行 {here.nics} × {here.nic_gbps}，上行 {here.uplinks} × {here.uplink_gbps}</translation>
    </message>
    <message>
        <source>The same traffic under DCQCN, which has the senders slow down before the buffers fill. Now {paused_links} links are paused, and {victim_flows} other flows held back. MegaScale runs a control of its own to the same end.</source>
        <translation>同样的流量改用 DCQCN，它让发送方在缓存填满之前就减速。现在有 {paused_links} 条链路被暂停，另有 {victim_flows} 条流受到拖累。MegaScale 为同一目的使用了自研的拥塞控制。</translation>
    </message>
    <message>
        <source>Two pairs of ToRs, each ToR at full load with 32 uplinks of 400G. One pair serves 64 NICs of 200G, the other 32 NICs of 400G. When ECMP hashes two 200G flows onto one uplink, both still fit; two 400G flows halve each other. Over many hash draws the 200G ToRs deliver 73.4 % of their load and the 400G ones 63.8 %. The map shows one draw; the ECMP view gives the means.</source>
        <translation>两对 ToR，每台均满载，各有 32 条 400G 上行链路。一对接入 64 张 200G 网卡，另一对接入 32 张 400G 网卡。ECMP 把两条 200G 的流哈希到同一条上行链路时，两者仍可跑满；两条 400G 的流则各自减半。在大量哈希抽样下，200G 的 ToR 平均送达 73.4 % 的负载，400G 的为 63.8 %。拓扑图显示的是一次抽样；ECMP 视图给出均值。</translation>
    </message>
    <message>
        <source>128 GPUs under two ToRs each send 2 MB to every other, over the 12 spines that are left. Each flow starts at line rate, over a hundred times its share, and DCQCN pauses almost as long as PFC alone. Swift and the hybrid limit what is in flight, and end the pauses. None finishes much sooner: the uplinks set the time. Choose Compare the four controls in the Congestion menu.</source>
        <translation>两台 ToR 下的 128 个 GPU 通过剩余的 12 台 Spine，各向其他每个 GPU 发送 2 MB。每条流都以线速起步，是其份额的一百多倍，因此 DCQCN 的暂停时间几乎与仅 PFC 一样长。Swift 和混合算法限制在途数据量，消除了暂停。但没有哪一种能明显更早完成：耗时由上行链路决定。请在“拥塞”菜单中选择“对比四种拥塞控制”。</translation>
    </message>
    <message>
        <source>A made-up day. Two training runs and an inference service are packed along their rails. A fine-tuning run got scattered servers. In p0.b1 a mixture-of-experts job runs with PXN off, beside a data shuffle, near the limit of the uplinks. Two checkpoint writes are incasts. The hybrid congestion control keeps them from pausing others: choose PFC alone to see what it prevents. Fail a spine in p0.b1, and watch load and step times move.</source>
        <translation>虚构的一天。两个训练任务和一个推理服务沿各自的轨道紧凑放置，一个微调任务分到了分散的服务器。在 p0.b1 中，一个混合专家作业关闭 PXN 运行，同时还有数据混洗，上行链路接近极限。两次检查点写入形成 Incast。混合拥塞控制使它们不会暂停其他流：选择“仅 PFC”可以看到它避免了什么。让 p0.b1 中的一台 Spine 故障，看看负载和单步耗时如何变化。</translation>
    </message>
    <message>
        <source>The jobs and switches of the example rails, but all 8 NICs of a server share one ToR, which then serves only 8 servers. Every ring now crosses the spines, though too thinly to collide often. The pipeline&apos;s transfers cross them too, and those do collide. Compare the PP times in the Jobs tabs: overlap hides most of the difference from the step.</source>
        <translation>作业和交换机与示例 rails 相同，但每台服务器的 8 张网卡共用一台 ToR，因此每台 ToR 只能接入 8 台服务器。现在每个环都要经过 Spine，不过流量较稀，很少冲突。流水线的传输也要经过 Spine，而它们确实会冲突。请在“作业”页对比 PP 的耗时：重叠掩盖了大部分差异，使其对单步耗时影响不大。</translation>
    </message>
    <message>
        <source>htsim fat tree</source>
        <translation>htsim 胖树</translation>
    </message>
    <message>
        <source>iblinkinfo output</source>
        <translation>iblinkinfo 输出</translation>
    </message>
    <message>
        <source>ibdiagnet database</source>
        <translation>ibdiagnet 数据库</translation>
    </message>
    <message>
        <source>ibdiagnet network dump</source>
        <translation>ibdiagnet 网络转储</translation>
    </message>
    <message>
        <source>InfiniBand link list</source>
        <translation>InfiniBand 链路列表</translation>
    </message>
    <message>
        <source>LLDP neighbours</source>
        <translation>LLDP 邻居</translation>
    </message>
    <message>
        <source>NVIDIA Air topology</source>
        <translation>NVIDIA Air 拓扑</translation>
    </message>
    <message>
        <source>NetQ topology</source>
        <translation>NetQ 拓扑</translation>
    </message>
    <message>
        <source>table of hosts and their switches</source>
        <translation>主机及其交换机表</translation>
    </message>
    <message>
        <source>The design on one slide</source>
        <translation>一页看懂整体设计</translation>
    </message>
    <message>
        <source>Each GPU has a rail of its own. Eight rails make a group, groups share spines in a block, and the core joins the blocks. Every tier can pass on all that it takes in, so {bisection_gbps} can cross from one half of the cluster to the other.</source>
        <translation>每个 GPU 有自己的轨道。八条轨道构成一个组，同一 Block 内的组共用 Spine，Core 连接各个 Block。每一层都能转发它收到的全部流量，因此集群两半之间可以通过 {bisection_gbps}。</translation>
    </message>
    <message>
        <source>Why is this job slow?</source>
        <translation>这个作业为什么慢？</translation>
    </message>
    <message>
        <source>Made-up probes and counters. The owner of pretrain says that it is 30 % slow, and nothing is down. Choose Analyse › Why is it slow?, and click the first suspect to try it on the model. The saved views tell the same story.</source>
        <translation>探测和计数器均为虚构。pretrain 的负责人说它慢了 30 %，而网络没有故障。选择“分析 › 为什么慢？”，再单击第一个可疑对象，即可在模型上试验。已保存的视图讲述同样的过程。</translation>
    </message>
    <message>
        <source>The job is 30 % slow</source>
        <translation>作业慢了 30 %</translation>
    </message>
    <message>
        <source>Its owner says that each step of pretrain takes almost a third longer. Nothing is down, so the model sees no reason. All of this example&apos;s probes and counters are made up.</source>
        <translation>负责人说 pretrain 每步多花了近三分之一的时间。网络没有故障，所以模型看不出原因。本示例的探测和计数器均为虚构。</translation>
    </message>
    <message>
        <source>The evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Of 256 probes between its hosts, a few run at a quarter of the usual rate. With known routes they narrow it to two cables, and one of those counts errors. Analyse › Why is it slow? weighs it all.</source>
        <translation>其主机间的 256 次探测中，有几次只有通常速率的四分之一。路由已知，因此范围缩小到两根线缆，其中一根统计到了错误。“分析 › 为什么慢？”会综合这些证据。</translation>
    </message>
    <message>
        <source>The cable</source>
        <translation>问题线缆</translation>
    </message>
    <message>
        <source>With this one cable at a quarter of its speed, as with three of four lanes lost, the model&apos;s step takes {worst_job_slowdown} times as long. That is what the owner saw.</source>
        <translation>把这根线缆降到四分之一速率（如四条通道坏了三条），模型的单步耗时变为 {worst_job_slowdown} 倍。这正是负责人看到的现象。</translation>
    </message>
    <message>
        <source>131,072 GPUs in two tiers: each 800G NIC is split over 8 planes of 100G</source>
        <translation>两层网络中的 131,072 个 GPU：每块 800G 网卡拆分到 8 个 100G 平面</translation>
    </message>
    <message>
        <source>OpenAI, MRC supercomputer networking (May 2026): an 800G NIC as 8 planes of 100G; with 512-port switches, a plane has 512 leaves of 256 GPUs and 256 spines; packets are sprayed; losing a port costs an eighth of the NIC&apos;s rate.</source>
        <translation>OpenAI，MRC 超级计算机网络（2026 年 5 月）：一块 800G 网卡拆为 8 个 100G 平面；使用 512 端口交换机时，每个平面有 512 台各接 256 个 GPU 的 Leaf 和 256 台 Spine；数据包采用喷洒；失去一个端口损失网卡速率的八分之一。</translation>
    </message>
    <message>
        <source>The GPU and the server are not published. These are B300s, 8 to a server, with all of a server&apos;s NICs on one leaf of each plane.</source>
        <translation>GPU 和服务器未公开。这里使用 B300，每台服务器 8 个，服务器的全部网卡接在每个平面的同一台 Leaf 上。</translation>
    </message>
    <message>
        <source>Spraying is even over the live paths. Trimming and source routing are not modelled.</source>
        <translation>喷洒在存活路径上均匀进行。未对报文裁剪和源路由建模。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s GB200 SuperPOD: 9,216 GPUs in 128 NVL72 racks, on 4 rails of Quantum-2</source>
        <translation>NVIDIA GB200 SuperPOD：128 个 NVL72 机柜中的 9,216 个 GPU，4 条 Quantum-2 轨道</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s DGX SuperPOD GB200 reference architecture: racks of 18 trays of 4 GPUs in one NVLink domain; units of 8 racks; 4 NICs of 400G in a tray. Through summaries of its network chapter: 8 leaves and 6 spines for each rail of a unit, and 512 leaves, 384 spines and 144 cores for 16 units.</source>
        <translation>NVIDIA DGX SuperPOD GB200 参考架构：每个机柜 18 个托盘，每个托盘 4 个 GPU，同属一个 NVLink 域；每个单元 8 个机柜；每个托盘 4 块 400G 网卡。据其网络章节的摘要：每个单元的每条轨道有 8 台 Leaf 和 6 台 Spine，16 个单元共 512 台 Leaf、384 台 Spine 和 144 台 Core。</translation>
    </message>
    <message>
        <source>The cabling follows from the counts: 3 cables from a leaf to each of its 6 spines, and one from a spine to each of the 24 cores of its slice.</source>
        <translation>布线由数量推得：Leaf 到其 6 台 Spine 各 3 条线缆，Spine 到所在分区的 24 台 Core 各 1 条。</translation>
    </message>
    <message>
        <source>The switches are taken to route adaptively.</source>
        <translation>假定交换机使用自适应路由。</translation>
    </message>
    <message>
        <source>Two sites 40 km apart, each with 2,048 GPUs in two tiers, joined by 51.2 Tb/s</source>
        <translation>相距 40 km 的两个站点，各有 2,048 个 GPU 和两层网络，以 51.2 Tb/s 相连</translation>
    </message>
    <message>
        <source>No such cluster is published in full. NVIDIA&apos;s blog on long-haul training with NeMo reports a 340B model on two sites at 96 % of the throughput of one, reducing inside each site first. 40 km is the reach of InfiniBand MetroX (stas00/ml-engineering).</source>
        <translation>没有完整公开的此类集群。NVIDIA 关于 NeMo 长距离训练的博客称，340B 模型在两个站点上达到单站点 96 % 的吞吐，做法是先在各站点内部归约。40 km 是 InfiniBand MetroX 的传输距离（stas00/ml-engineering）。</translation>
    </message>
    <message>
        <source>The size, the switches and the 51.2 Tb/s between the sites are all assumed.</source>
        <translation>规模、交换机以及站点间的 51.2 Tb/s 均为假设。</translation>
    </message>
    <message>
        <source>The sites&apos; top switches are joined directly, with 5 µs of delay for each km, and with buffers that are taken to be deep enough for it.</source>
        <translation>各站点的顶层交换机直接相连，每公里时延 5 µs，并假定缓冲区足够深。</translation>
    </message>
</context>
</TS>
