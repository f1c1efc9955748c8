<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Diagram</name>
    <message>
        <source>Export Diagram as Picture</source>
        <translation>将决策图导出为图片</translation>
    </message>
    <message>
        <source>Export Diagram as Data or Code</source>
        <translation>将决策图导出为数据或代码</translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation>JSON 数据</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>C function</source>
        <translation>C 函数</translation>
    </message>
    <message>
        <source>Python function</source>
        <translation>Python 函数</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s) unused</source>
        <translation>
            <numerusform>%n 个特征未用到</numerusform>
        </translation>
    </message>
    <message>
        <source>Every completion is impossible</source>
        <translation>所有补全都不可能出现</translation>
    </message>
    <message numerus="yes">
        <source>Paths still open: %n classes</source>
        <translation>
            <numerusform>尚未排除的路径：%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>All paths of the reason: %1</source>
        <translation>该理由的所有路径：%1</translation>
    </message>
    <message>
        <source>Every possible completion: %1</source>
        <translation>所有可能的补全：%1</translation>
    </message>
    <message>
        <source>Others at their baselines: %1</source>
        <translation>其余特征取基准状态：%1</translation>
    </message>
    <message>
        <source>After the change: %1</source>
        <translation>改变之后：%1</translation>
    </message>
    <message>
        <source>The other instance: %1</source>
        <translation>另一实例：%1</translation>
    </message>
    <message>
        <source>This instance: %1</source>
        <translation>此实例：%1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: %3 (%4)</source>
        <translation>%1 %2：%3（%4）</translation>
    </message>
    <message>
        <source>Instances that come here: %1 of %2 (%3)</source>
        <translation>到达此处的实例：%1 个，共 %2 个（%3）</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Of those, on the lit paths:</source>
        <translation>其中位于高亮路径上的：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) folded from here down. Click to unfold.</source>
        <translation>
            <numerusform>此处以下折叠了 %Ln 个节点。单击可展开。</numerusform>
        </translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>%1, node %2</source>
        <translation>%1，节点 %2</translation>
    </message>
    <message>
        <source>Decision: %1</source>
        <translation>决策：%1</translation>
    </message>
    <message>
        <source>on the path</source>
        <translation>在路径上</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) folded</source>
        <translation>
            <numerusform>已折叠 %Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is taken and leads to %2</source>
        <translation>%1 为当前分支，通向 %2</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 通向 %2</translation>
    </message>
    <message>
        <source>None of those is on the lit paths.</source>
        <translation>其中没有位于高亮路径上的。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Under a sink: the instances on the lit paths, and all of its instances. Keep it short.</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Nodes: %1, where a path skips each test that makes no difference.
As the 2019 paper counts, with every feature tested on every path: %2.</source>
        <translation>节点数：%1（路径跳过不起作用的测试）。
按 2019 年论文的计法（每条路径测试每个特征）：%2。</translation>
    </message>
    <message>
        <source>TikZ picture for LaTeX</source>
        <translation>用于 LaTeX 的 TikZ 图</translation>
    </message>
    <message numerus="yes">
        <source>A focus on %1 of %Ln feature(s).</source>
        <translation>
            <numerusform>聚焦于 %Ln 个特征中的 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) held as in this instance.</source>
        <translation>
            <numerusform>另有 %Ln 个固定为此实例中的状态。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left unobserved, which may yet change the decision.</source>
        <translation>
            <numerusform>%Ln 个未观测，仍可能改变决策。</numerusform>
        </translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>固定：%1</translation>
    </message>
    <message>
        <source>Unobserved: %1</source>
        <translation>未观测：%1</translation>
    </message>
    <message>
        <source>All lit paths: %1</source>
        <translation>所有高亮路径：%1</translation>
    </message>
    <message>
        <source>On the findings so far: %1</source>
        <translation>根据目前的观测：%1</translation>
    </message>
    <message>
        <source>Textbook Style</source>
        <translation>教科书样式</translation>
    </message>
    <message>
        <source>Not drawn: a case that differs outside the focus</source>
        <translation>未绘出：在聚焦范围之外有所不同的样本</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>The program oddscope-layout is missing, so this is a plainer drawing. Install Oddscope again to get it back.</source>
        <translation>缺少程序 oddscope-layout，因此改用了简易布局。重新安装 Oddscope 即可恢复。</translation>
    </message>
    <message>
        <source>Graphviz took too long, so this is a plainer drawing.</source>
        <translation>Graphviz 耗时过长，因此改用了简易布局。</translation>
    </message>
    <message>
        <source>The program oddscope-layout stopped before it had finished, so this is a plainer drawing. Nothing is lost.</source>
        <translation>程序 oddscope-layout 中途停止，因此改用了简易布局。数据没有丢失。</translation>
    </message>
</context>
<context>
    <name>NetworkCanvas</name>
    <message numerus="yes">
        <source>%n more state(s)</source>
        <translation>
            <numerusform>另有 %n 个状态</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类变量</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐变量</translation>
    </message>
    <message>
        <source>Role: %1</source>
        <translation>角色：%1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>观测状态：%1</translation>
    </message>
    <message>
        <source>In the other instance: %1</source>
        <translation>在另一实例中：%1</translation>
    </message>
    <message>
        <source>Highlighted</source>
        <translation>已突出显示</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>名称：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A row of its table does not sum to 1.</source>
        <translation>其概率表中有一行的和不为 1。</translation>
    </message>
    <message>
        <source>No parents</source>
        <translation>无父节点</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>父节点：%1</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>子节点：%1</translation>
    </message>
    <message>
        <source>Export Network as Picture</source>
        <translation>将网络导出为图片</translation>
    </message>
</context>
<context>
    <name>NetworkCommands</name>
    <message>
        <source>Variable1</source>
        <comment>a new variable&apos;s name</comment>
        <translation>变量1</translation>
    </message>
    <message>
        <source>no</source>
        <comment>a new variable&apos;s state</comment>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>a new variable&apos;s state</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>重命名变量</translation>
    </message>
    <message>
        <source>Add Arc</source>
        <translation>添加弧</translation>
    </message>
    <message>
        <source>Delete Arc</source>
        <translation>删除弧</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Variable(s)</source>
        <translation>
            <numerusform>删除 %n 个变量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) about the deleted variables went with them.</source>
        <translation>
            <numerusform>涉及已删除变量的 %n 条规则已一并删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>更改角色</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Choose the Class</source>
        <translation>选择类变量</translation>
    </message>
</context>
<context>
    <name>NewNetworkDialog</name>
    <message>
        <source>New Network</source>
        <translation>新建网络</translation>
    </message>
    <message>
        <source>&amp;Empty canvas</source>
        <translation>空白画布(&amp;E)</translation>
    </message>
    <message>
        <source>Draw the variables and arcs yourself.</source>
        <translation>自行绘制变量和弧。</translation>
    </message>
    <message>
        <source>&amp;Naive Bayes</source>
        <translation>朴素贝叶斯(&amp;N)</translation>
    </message>
    <message>
        <source>One class variable, the only parent of each feature.</source>
        <translation>一个类变量，它是每个特征唯一的父节点。</translation>
    </message>
    <message>
        <source>&amp;Multi-dimensional</source>
        <translation>多维(&amp;M)</translation>
    </message>
    <message>
        <source>Several class variables that are decided together.</source>
        <translation>多个类变量，联合作出决策。</translation>
    </message>
    <message>
        <source>&amp;Class variables:</source>
        <translation>类变量(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Features:</source>
        <translation>特征(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>NoisyDialog</name>
    <message>
        <source>State without any cause</source>
        <translation>没有任何原因时的状态</translation>
    </message>
    <message>
        <source>Chances of the causes</source>
        <translation>各原因的作用概率</translation>
    </message>
    <message>
        <source>Fill In from Causes (Noisy-OR)</source>
        <translation>按原因填表（noisy-OR）</translation>
    </message>
    <message>
        <source>Fill In from Causes (Noisy-MAX)</source>
        <translation>按原因填表（noisy-MAX）</translation>
    </message>
    <message>
        <source>For each cause, type the chance that it alone brings about a state of %1. Leave a cell empty where it does nothing. The causes act independently.</source>
        <translation>请为每个原因输入它单独导致 %1 取某一状态的概率。不起作用之处留空即可。各原因独立起作用。</translation>
    </message>
    <message>
        <source>&amp;Without any cause it is:</source>
        <translation>没有任何原因时为(&amp;W)：</translation>
    </message>
    <message>
        <source>All other causes (the leak)</source>
        <translation>所有其他原因（泄漏项）</translation>
    </message>
    <message>
        <source>Chance of “%1”</source>
        <translation>“%1”的概率</translation>
    </message>
    <message>
        <source>Type the chance of at least one cause.</source>
        <translation>请至少为一个原因输入概率。</translation>
    </message>
</context>
<context>
    <name>Painting</name>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>The ordered decision diagram</source>
        <translation>有序决策图</translation>
    </message>
    <message>
        <source>Written by Oddscope %1 on %2.</source>
        <translation>由 Oddscope %1 生成于 %2。</translation>
    </message>
    <message>
        <source>This section is incomplete. %1</source>
        <translation>本节不完整。%1</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The probabilities are sampled, with 95% confidence intervals.</source>
        <translation>概率由抽样估计，并附 95% 置信区间。</translation>
    </message>
    <message>
        <source>Only the surroundings of the path are drawn. A box counts the nodes folded into it.</source>
        <translation>仅绘出路径附近的部分。方框中的数字是折叠在其中的节点数。</translation>
    </message>
    <message>
        <source>The decision is “%1”.</source>
        <translation>决策为“%1”。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>These are the shortest of %1.</source>
        <translation>共 %1 条，此处列出最短的几条。</translation>
    </message>
    <message>
        <source>There is no decision to explain.</source>
        <translation>没有可解释的决策。</translation>
    </message>
    <message>
        <source>Every possible instance gets this decision.</source>
        <translation>所有可能的实例都得到此决策。</translation>
    </message>
    <message>
        <source>What would change the decision</source>
        <translation>怎样才能改变决策</translation>
    </message>
    <message>
        <source>Counterexample: the decision is “%1” for %2.</source>
        <translation>反例：当 %2 时，决策为“%1”。</translation>
    </message>
    <message>
        <source>It becomes “%1” with %2.</source>
        <translation>改为 %2 后，决策变为“%1”。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>The classifier is biased with respect to %1.</source>
        <translation>分类器对 %1 存在偏见。</translation>
    </message>
    <message>
        <source>The classifier is not biased with respect to %1.</source>
        <translation>分类器对 %1 没有偏见。</translation>
    </message>
    <message>
        <source>This rule fails: %1</source>
        <translation>此规则不成立：%1</translation>
    </message>
    <message>
        <source>No possible instance meets this rule: %1</source>
        <translation>没有可能的实例满足此规则的条件：%1</translation>
    </message>
    <message>
        <source>This rule holds: %1</source>
        <translation>此规则成立：%1</translation>
    </message>
    <message>
        <source>Table entry</source>
        <translation>概率表参数</translation>
    </message>
    <message>
        <source>No table entry has an effect on it.</source>
        <translation>没有任何概率表参数对它有影响。</translation>
    </message>
    <message>
        <source>What moving one feature to a later state can do. Decisions rise in this order: %1.</source>
        <translation>将一个特征改为更靠后的状态可能产生的影响。决策由低到高依次为：%1。</translation>
    </message>
    <message>
        <source>This report is of a preview: some table entries differ from those of the project.</source>
        <translation>本报告基于预览：部分概率表参数与项目中的不同。</translation>
    </message>
    <message>
        <source>An impossible instance has no posterior to study.</source>
        <translation>不可能的实例没有可供分析的后验概率。</translation>
    </message>
    <message>
        <source>The numbers under the sinks count only the instances on the lit paths.</source>
        <translation>汇点下方的数字只统计高亮路径上的实例。</translation>
    </message>
    <message>
        <source>A report needs a classifier. %1</source>
        <translation>报告需要分类器。%1</translation>
    </message>
    <message>
        <source>Decision report: %1</source>
        <translation>决策报告：%1</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The case</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Is this decision biased?</source>
        <translation>此决策存在偏见吗？</translation>
    </message>
    <message>
        <source>No decision</source>
        <translation>没有决策</translation>
    </message>
    <message>
        <source>The model holds this case to be impossible, so there is no decision to explain.</source>
        <translation>模型认为此样本不可能出现，因此没有可解释的决策。</translation>
    </message>
    <message>
        <source>On the findings so far, the decision is “%1”.</source>
        <translation>根据目前的观测，决策为“%1”。</translation>
    </message>
    <message>
        <source>The percentage is its probability according to the model.</source>
        <translation>百分数是模型给出的该决策的概率。</translation>
    </message>
    <message>
        <source>The model decides “%1” whenever that has a probability of at least %2.</source>
        <translation>只要“%1”的概率不低于 %2，模型就作出此决策。</translation>
    </message>
    <message>
        <source>The model takes the most probable of %L1 decisions.</source>
        <translation>模型从 %L1 种决策中选择最可能的一种。</translation>
    </message>
    <message>
        <source>It is a Bayesian network of %1 variables that decides “%2” from %3.</source>
        <translation>这是一个含 %1 个变量的贝叶斯网络，它根据 %3对“%2”作出决策。</translation>
    </message>
    <message>
        <source>Its file is %1.</source>
        <translation>其文件为 %1。</translation>
    </message>
    <message>
        <source>one feature</source>
        <translation>1 个特征</translation>
    </message>
    <message>
        <source>%L1 features</source>
        <translation>%L1 个特征</translation>
    </message>
    <message>
        <source>This report has not tested its accuracy, which takes a table of cases with known classes.</source>
        <translation>本报告未检验其准确率，这需要一张已知类别的样本表。</translation>
    </message>
    <message>
        <source>It gets %1 of the %2 cases with a known class in %3 right, and always guessing the commonest class gets %4. A model does better on cases that it has learned from than on new ones.</source>
        <translation>在 %3 中已知类别的 %2 个样本上，它的准确率为 %1，而总是猜最常见类别的准确率为 %4。模型在学习过的样本上比在新样本上表现更好。</translation>
    </message>
    <message>
        <source>The section “Every finding” lists them all.</source>
        <translation>“全部观测”一节列出了所有各项。</translation>
    </message>
    <message>
        <source>This report does not list them all.</source>
        <translation>本报告未全部列出。</translation>
    </message>
    <message>
        <source>It is line %1 of %2.</source>
        <translation>它是 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>Its true class is “%1”.</source>
        <translation>其真实类别为“%1”。</translation>
    </message>
    <message>
        <source>It is an example that Oddscope made up, and nobody observed it.</source>
        <translation>它是 Oddscope 生成的示例，并非观测所得。</translation>
    </message>
    <message>
        <source>These states are an example, and nobody observed them: %1.</source>
        <translation>以下状态只是示例，并非观测所得：%1。</translation>
    </message>
    <message>
        <source>Nothing has been observed yet.</source>
        <translation>尚无任何观测。</translation>
    </message>
    <message>
        <source>It has findings for %L1 of the %L2 features.</source>
        <translation>在 %L2 个特征中，它有 %L1 个已观测。</translation>
    </message>
    <message>
        <source>The findings are too many for this page.</source>
        <translation>观测太多，本页容纳不下。</translation>
    </message>
    <message>
        <source>These were observed too, but are not features and play no part in the decision: %1.</source>
        <translation>以下各项也已观测，但不属于特征，不参与决策：%1。</translation>
    </message>
    <message>
        <source>The longer its bar, the more a finding weighs for or against the decision.</source>
        <translation>条形越长，该项观测支持或反对此决策的力度越大。</translation>
    </message>
    <message>
        <source>These are the strongest %L1 of %L2.</source>
        <translation>共 %L2 项，此处是最强的 %L1 项。</translation>
    </message>
    <message>
        <source>A dash means that the other findings already leave no doubt.</source>
        <translation>短横线表示仅凭其他观测就已毫无疑问。</translation>
    </message>
    <message>
        <source>A probable reason.</source>
        <translation>概率理由。</translation>
    </message>
    <message>
        <source>No guarantee.</source>
        <translation>没有保证。</translation>
    </message>
    <message>
        <source>The unobserved features can still change the decision.</source>
        <translation>未观测的特征仍能改变决策。</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>未观测的特征能否改变决策尚不清楚。</translation>
    </message>
    <message>
        <source>This is proven for the model, whatever the other features are.</source>
        <translation>对此模型而言，这一点已得到证明，与其他特征的状态无关。</translation>
    </message>
    <message>
        <source>It has %L1 conditions.</source>
        <translation>它有 %L1 个条件。</translation>
    </message>
    <message>
        <source>A guarantee.</source>
        <translation>保证。</translation>
    </message>
    <message>
        <source>No change was allowed to %1.</source>
        <translation>不允许改变 %1。</translation>
    </message>
    <message>
        <source>Only a change to a later state was allowed for %1.</source>
        <translation>%1 只允许改为更靠后的状态。</translation>
    </message>
    <message>
        <source>Only a change to an earlier state was allowed for %1.</source>
        <translation>%1 只允许改为更靠前的状态。</translation>
    </message>
    <message>
        <source>No change was found, but none was ruled out either.</source>
        <translation>未找到可行的改变，但也未能排除其存在。</translation>
    </message>
    <message>
        <source>Nothing would: every possible case gets this decision.</source>
        <translation>无法改变：所有可能的样本都得到此决策。</translation>
    </message>
    <message>
        <source>No allowed change would.</source>
        <translation>允许的改变都做不到。</translation>
    </message>
    <message>
        <source>That costs %1.</source>
        <translation>其成本为 %1。</translation>
    </message>
    <message>
        <source>No allowed change costs less.</source>
        <translation>允许的改变中没有成本更低的。</translation>
    </message>
    <message>
        <source>No allowed change takes fewer features.</source>
        <translation>允许的改变中没有涉及特征更少的。</translation>
    </message>
    <message>
        <source>A cheaper change may exist.</source>
        <translation>可能还有成本更低的改变。</translation>
    </message>
    <message>
        <source>A smaller change may exist.</source>
        <translation>可能还有更小的改变。</translation>
    </message>
    <message>
        <source>There are other ways too.</source>
        <translation>还有其他办法。</translation>
    </message>
    <message>
        <source>There may be other ways too.</source>
        <translation>可能还有其他办法。</translation>
    </message>
    <message>
        <source>No states of the unobserved features can change it. Only a change to the findings could.</source>
        <translation>未观测的特征无论取何状态都无法改变它。只有改变已有的观测才有可能。</translation>
    </message>
    <message>
        <source>%1, which by itself changes the decision %2 of the time</source>
        <translation>%1，单凭它就有 %2 的概率改变决策</translation>
    </message>
    <message>
        <source>%1, which cannot change the decision by itself</source>
        <translation>%1，单凭它无法改变决策</translation>
    </message>
    <message>
        <source>If all the other features were observed, the decision would stay as it is %1 of the time.</source>
        <translation>如果观测其余所有特征，决策保持不变的概率为 %1。</translation>
    </message>
    <message>
        <source>These are the most useful to observe next:</source>
        <translation>接下来最值得观测的是：</translation>
    </message>
    <message>
        <source>That has not been checked, since no feature is marked as protected.</source>
        <translation>未作检查，因为没有特征被标为受保护。</translation>
    </message>
    <message>
        <source>The protected features, which must not decide, are: %1.</source>
        <translation>不应左右决策的受保护特征为：%1。</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>是。</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>未知。</translation>
    </message>
    <message>
        <source>The search has neither found nor ruled out a change to %1 alone that changes the decision.</source>
        <translation>只改变 %1 能否改变决策，搜索既未找到例子，也未能排除。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>否。</translation>
    </message>
    <message>
        <source>Not so far.</source>
        <translation>目前没有。</translation>
    </message>
    <message>
        <source>Changing only the protected features (%1) cannot change this decision.</source>
        <translation>只改变受保护特征（%1）无法改变此决策。</translation>
    </message>
    <message>
        <source>Of the protected features (%1), those that are observed cannot change this decision by themselves. The others have played no part yet.</source>
        <translation>在受保护特征（%1）中，仅凭已观测的那些无法改变此决策。其余的尚未起作用。</translation>
    </message>
    <message>
        <source>Other features may still stand in for them, which this check cannot see.</source>
        <translation>其他特征仍可能充当它们的代理变量，而此检查无法发现这种情况。</translation>
    </message>
    <message>
        <source>Probability, given the findings</source>
        <translation>给定观测时的概率</translation>
    </message>
    <message>
        <source>Not observed: %1.</source>
        <translation>未观测：%1。</translation>
    </message>
    <message>
        <source>In the guarantee</source>
        <translation>是否在保证中</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>去掉后</translation>
    </message>
    <message>
        <source>A finding with a positive weight speaks for “%1”. The weight is what the finding adds to the natural logarithm of the odds, so that +0.69 doubles them. The last column is the probability of “%1” once that finding is left out.</source>
        <translation>权重为正的观测支持“%1”。权重是该项观测使几率的自然对数增加的量，因此 +0.69 表示几率加倍。最后一列是去掉该项观测后“%1”的概率。</translation>
    </message>
    <message>
        <source>None was found, but none was ruled out either.</source>
        <translation>未找到，但也未能排除其存在。</translation>
    </message>
    <message>
        <source>More may exist. The first is proven shortest.</source>
        <translation>可能还有更多。已证明第一条最短。</translation>
    </message>
    <message>
        <source>More may exist, and one may be shorter than the first.</source>
        <translation>可能还有更多，其中或许有比第一条更短的。</translation>
    </message>
    <message>
        <source>The fewest findings that must change before the decision can (its robustness): %L1.</source>
        <translation>要使决策改变，至少须改变的观测项数（鲁棒性）：%L1。</translation>
    </message>
    <message>
        <source>The fewest findings that must change before the decision can (its robustness): %L1 or more.</source>
        <translation>要使决策改变，至少须改变的观测项数（鲁棒性）：%L1 或更多。</translation>
    </message>
    <message>
        <source>The fewest findings that must change before the decision can (its robustness): between %L1 and %L2.</source>
        <translation>要使决策改变，至少须改变的观测项数（鲁棒性）：%L1 至 %L2。</translation>
    </message>
    <message>
        <source>These explanations need findings that are proven to guarantee the decision, and this case has none.</source>
        <translation>这些解释需要已被证明能保证决策的观测，而此样本没有。</translation>
    </message>
    <message>
        <source>Guarantees (sufficient reasons, or PI explanations)</source>
        <translation>保证（充分理由，即 PI 解释）</translation>
    </message>
    <message>
        <source>The fewest findings that keep the decision (MC explanations)</source>
        <translation>能维持决策的最少观测（MC 解释）</translation>
    </message>
    <message>
        <source>The baselines that differ from this case: %1.</source>
        <translation>与此样本不同的基准状态：%1。</translation>
    </message>
    <message>
        <source>Changes to any features, allowed or not (contrastive reasons)</source>
        <translation>对任意特征的改变，不论是否允许（对比理由）</translation>
    </message>
    <message>
        <source>How often each decision is made</source>
        <translation>各决策出现的频率</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏见</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The effect of each feature</source>
        <translation>各特征的影响</translation>
    </message>
    <message>
        <source>An instance is one combination of the features’ states. A share counts all instances alike, and a probability weighs each by how likely it is.</source>
        <translation>实例是各特征状态的一种组合。占比对所有实例同等计数，概率则按各实例出现的可能性加权。</translation>
    </message>
    <message>
        <source>A probability weighs each case by how likely it is. Exact counts would need the whole diagram.</source>
        <translation>概率按各样本出现的可能性加权。精确计数需要完整的决策图。</translation>
    </message>
    <message>
        <source>Counterexample: the decision is “%1” for a case that is too long to print here. Oddscope shows it under Verify.</source>
        <translation>反例：有一个样本的决策为“%1”，因太长而无法在此列出。可在 Oddscope 的“验证”中查看。</translation>
    </message>
    <message>
        <source>It is not known whether the classifier is biased with respect to %1.</source>
        <translation>分类器对 %1 是否存在偏见尚不清楚。</translation>
    </message>
    <message>
        <source>In %1, the protected features alone can change %2 of the %3 decisions (%4).</source>
        <translation>在 %1 中，仅凭受保护特征就能改变 %3 个决策中的 %2 个（%4）。</translation>
    </message>
    <message>
        <source>Rows for which that is not known: %L1.</source>
        <translation>尚不清楚的行数：%L1。</translation>
    </message>
    <message>
        <source>This is how often each group there gets each decision.</source>
        <translation>下面是其中各组得到每种决策的比例。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>This rule cannot be checked: %1 %2</source>
        <translation>无法检查此规则：%1 %2</translation>
    </message>
    <message>
        <source>It is not known whether this rule holds: %1</source>
        <translation>此规则是否成立尚不清楚：%1</translation>
    </message>
    <message>
        <source>States, in order</source>
        <translation>状态（按顺序）</translation>
    </message>
    <message>
        <source>Where two effects are named, the search has not settled which it is.</source>
        <translation>列出两种影响之处，搜索尚未确定是哪一种。</translation>
    </message>
    <message>
        <source>The classifier is monotonic: later states never lower the decision.</source>
        <translation>分类器是单调的：取更靠后的状态从不会使决策降低。</translation>
    </message>
    <message>
        <source>It is not known whether later states can lower the decision.</source>
        <translation>取更靠后的状态能否使决策降低尚不清楚。</translation>
    </message>
    <message>
        <source>The classifier is not monotonic: later states can lower the decision.</source>
        <translation>分类器不单调：取更靠后的状态可能使决策降低。</translation>
    </message>
    <message>
        <source>It would be with the states of %1 reversed.</source>
        <translation>将 %1 的状态顺序反转后即单调。</translation>
    </message>
    <message>
        <source>For this case, the probability of %1 is %2.</source>
        <translation>对于此样本，%1 的概率为 %2。</translation>
    </message>
    <message>
        <source>These numbers of the model move it most. The slope says how fast: at a slope of 2, a number that is 0.01 too high makes the probability about 0.02 too high. Without its sign, the slope is called the sensitivity value.</source>
        <translation>模型中的以下数值对它影响最大。斜率表示变化的快慢：斜率为 2 时，数值偏高 0.01 会使概率偏高约 0.02。斜率的绝对值称为灵敏度值。</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>参数值</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Each row asks about one feature, and the answers lead from the top down to a decision. Each node is a pie of how the instances that pass there end. Where an edge has no label, the key on the left says which state it stands for.</source>
        <translation>每一行询问一个特征，各个回答自上而下通向一个决策。每个节点是一个饼图，显示经过它的实例最终归入何类。边上没有标签时，左侧的图例说明它表示哪个状态。</translation>
    </message>
    <message>
        <source>This diagram is a focus: it asks about some features, and holds the others as they are.</source>
        <translation>这是一张聚焦图：它只询问部分特征，其余特征固定不变。</translation>
    </message>
    <message>
        <source>The diagram has %L1 nodes.</source>
        <translation>决策图有 %L1 个节点。</translation>
    </message>
    <message>
        <source>An arrow leads from a variable to one whose probabilities depend on it. The bars are the probabilities of each variable’s states, given all that is observed.</source>
        <translation>箭头从一个变量指向概率取决于它的变量。条形表示给定全部观测时，各变量每个状态的概率。</translation>
    </message>
    <message>
        <source>The Bayesian network</source>
        <translation>贝叶斯网络</translation>
    </message>
    <message>
        <source>Each row gives the probabilities of a variable’s states for one combination of the states of its parents, rounded to four digits.</source>
        <translation>每一行给出父节点取某一状态组合时变量各状态的概率，保留四位数字。</translation>
    </message>
    <message>
        <source>To keep the report short, the largest tables are left out. The model’s file has them: %1.</source>
        <translation>为使报告简短，略去了最大的概率表。可在模型文件中查看：%1。</translation>
    </message>
    <message>
        <source>%1, given %2</source>
        <translation>%1（给定 %2）</translation>
    </message>
    <message>
        <source>Every finding</source>
        <translation>全部观测</translation>
    </message>
    <message>
        <source>More explanations</source>
        <translation>更多解释</translation>
    </message>
    <message>
        <source>Checks of the whole classifier</source>
        <translation>对整个分类器的检查</translation>
    </message>
    <message>
        <source>Which numbers matter</source>
        <translation>哪些数值重要</translation>
    </message>
    <message>
        <source>The decision diagram</source>
        <translation>决策图</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The network’s tables</source>
        <translation>网络的概率表</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>against</source>
        <translation>反对</translation>
    </message>
    <message>
        <source>for “%1”</source>
        <translation>支持“%1”</translation>
    </message>
    <message>
        <source>Every feature has a state, which is called a finding.</source>
        <translation>每个特征都有一个状态，称为一项观测。</translation>
    </message>
    <message>
        <source>The network is large for a page. To read it, zoom in on a PDF, or click it on a web page.</source>
        <translation>网络较大，一页难以看清。在 PDF 中可放大阅读，在网页中可单击放大。</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The work needs more than the %1 MB of memory that it may use.</source>
        <translation>此任务所需的内存超过了允许使用的 %1 MB。</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>已达到 %1 秒的时间上限。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The block algorithm would have to go through every instance of %1 features or more.</source>
        <translation>分块算法将不得不遍历至少 %1 个特征的全部实例。</translation>
    </message>
    <message>
        <source>Use the default method, or fewer features.</source>
        <translation>请使用默认方法，或减少特征。</translation>
    </message>
    <message>
        <source>The zeros in the tables tie too many features together.</source>
        <translation>概率表中的零使过多特征相互关联。</translation>
    </message>
    <message>
        <source>The memory ran out.</source>
        <translation>内存已耗尽。</translation>
    </message>
    <message>
        <source>This classifier is too large: compiling it would take hours at least.</source>
        <translation>此分类器过大：编译至少需要数小时。</translation>
    </message>
    <message>
        <source>The diagram would not fit in memory.</source>
        <translation>内存将无法容纳此决策图。</translation>
    </message>
    <message>
        <source>The diagram has grown past %1 edges.</source>
        <translation>决策图的边数已超过 %1。</translation>
    </message>
    <message>
        <source>An order must name every feature once.</source>
        <translation>顺序中每个特征必须恰好出现一次。</translation>
    </message>
    <message>
        <source>The diagram is too large to answer this exactly.</source>
        <translation>决策图过大，无法给出精确答案。</translation>
    </message>
    <message>
        <source>Only classifiers with the same features can be compared. One of these lacks %1.</source>
        <translation>只能比较特征相同的分类器。其中一个缺少 %1。</translation>
    </message>
    <message>
        <source>%1 has %2 states in one classifier and %3 in the other.</source>
        <translation>%1 在一个分类器中有 %2 个状态，在另一个中却有 %3 个。</translation>
    </message>
    <message>
        <source>irrelevant</source>
        <translation>无关</translation>
    </message>
    <message>
        <source>increasing</source>
        <translation>递增</translation>
    </message>
    <message>
        <source>decreasing</source>
        <translation>递减</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>有增有减</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should have the form VARIABLE=STATE.</source>
        <translation>“%1”应写成“变量=状态”的形式。</translation>
    </message>
    <message>
        <source>The rule names %1 twice. For any of several states, write %1=A|B.</source>
        <translation>规则中 %1 出现了两次。要表示多个状态之一，请写成 %1=A|B。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves %2 no state.</source>
        <translation>“%1”使 %2 没有可取的状态。</translation>
    </message>
    <message>
        <source>There is no decision &quot;%1&quot;. Did you mean %2? The decisions are %3.</source>
        <translation>没有决策“%1”。是否想输入 %2？现有决策：%3。</translation>
    </message>
    <message>
        <source>A rule concludes one decision or, after &quot;not&quot;, any but one.</source>
        <translation>规则的结论只能是某一个决策，或在“not”之后排除某一个决策。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; has no &quot;-&gt;&quot;. Write it as &quot;A=yes &amp; B=no -&gt; DECISION&quot;.</source>
        <translation>规则“%1”缺少“-&gt;”。请写成“A=yes &amp; B=no -&gt; 决策”的形式。</translation>
    </message>
    <message>
        <source>%1 is not a feature of the classifier. Its features are %2.</source>
        <translation>%1 不是分类器的特征。其特征为：%2。</translation>
    </message>
    <message>
        <source>A rule must conclude a state of each class variable (%1), and nothing else.</source>
        <translation>规则的结论必须为每个类变量（%1）各指定一个状态，且不能包含其他内容。</translation>
    </message>
    <message>
        <source>This classifier decides only for or against %1, so a rule cannot speak of %2.</source>
        <translation>此分类器只判断是否为 %1，因此规则不能涉及 %2。</translation>
    </message>
    <message>
        <source>The disk is full. Nothing was changed.</source>
        <translation>磁盘已满。未作任何更改。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only. Nothing was changed.</source>
        <translation>文件或其所在文件夹为只读。未作任何更改。</translation>
    </message>
    <message>
        <source>The file cannot be written because its folder does not exist.</source>
        <translation>所在文件夹不存在，无法写入文件。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1. Nothing was changed.</source>
        <translation>无法写入文件：%1。未作任何更改。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件大小超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The name of a diagram file must end in .json, .dot, .gv, .c or .py.</source>
        <translation>决策图文件名必须以 .json、.dot、.gv、.c 或 .py 结尾。</translation>
    </message>
    <message>
        <source>The file holds a zero byte here, so it seems to be damaged.</source>
        <translation>文件在此处含有零字节，可能已损坏。</translation>
    </message>
    <message>
        <source>The gzip data are damaged or cut short.</source>
        <translation>gzip 数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 MB.</source>
        <translation>文件解压后超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; does not end with a semicolon.</source>
        <translation>“%1”的值没有以分号结尾。</translation>
    </message>
    <message>
        <source>This list is longer than the limit of %1 items.</source>
        <translation>此列表超过 %1 项的上限。</translation>
    </message>
    <message>
        <source>This is an influence diagram: &quot;%1&quot; is a decision or utility node. Oddscope reads Bayesian networks with chance nodes only.</source>
        <translation>这是影响图：“%1”是决策节点或效用节点。Oddscope 只读取仅含机会节点的贝叶斯网络。</translation>
    </message>
    <message>
        <source>This network has continuous nodes, such as &quot;%1&quot;. Oddscope reads discrete networks only; discretise it first.</source>
        <translation>此网络含有连续节点，如“%1”。Oddscope 只读取离散网络；请先将其离散化。</translation>
    </message>
    <message>
        <source>This is a dynamic Bayesian network. Oddscope reads static networks only; unroll it first.</source>
        <translation>这是动态贝叶斯网络。Oddscope 只读取静态网络；请先将其展开。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined only by an expression. Generate its table in the tool that wrote the file, and save it again.</source>
        <translation>“%1”仅由表达式定义。请在生成此文件的工具中生成其概率表，然后重新保存。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has a second table.</source>
        <translation>变量“%1”出现了第二张概率表。</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; has a second default row.</source>
        <translation>“%1”的概率表出现了第二个默认行。</translation>
    </message>
    <message>
        <source>%1 is given twice, with different numbers.</source>
        <translation>%1 出现了两次，且数值不同。</translation>
    </message>
    <message>
        <source>The table has no row for %1.</source>
        <translation>概率表缺少 %1 对应的行。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>此注释没有闭合。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>此引号没有闭合。</translation>
    </message>
    <message>
        <source>The file ends too early; it may have been cut short.</source>
        <translation>文件意外结束，可能已被截断。</translation>
    </message>
    <message>
        <source>Expected a name but found &quot;%1&quot;.</source>
        <translation>此处应为名称，实际为“%1”。</translation>
    </message>
    <message>
        <source>Expected a whole number but found &quot;%1&quot;.</source>
        <translation>此处应为整数，实际为“%1”。</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot; but found &quot;%2&quot;.</source>
        <translation>此处应为“%1”，实际为“%2”。</translation>
    </message>
    <message>
        <source>The network has more than the limit of %1 variables.</source>
        <translation>网络的变量数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The variables have more than the limit of %1 states in all.</source>
        <translation>各变量的状态总数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>A variable has no name.</source>
        <translation>有一个变量没有名称。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is declared twice.</source>
        <translation>变量“%1”声明了两次。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no states.</source>
        <translation>变量“%1”没有状态。</translation>
    </message>
    <message>
        <source>A state of &quot;%1&quot; has no name.</source>
        <translation>“%1”有一个状态没有名称。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has the state &quot;%2&quot; twice.</source>
        <translation>变量“%1”的状态“%2”出现了两次。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is not declared.</source>
        <translation>变量“%1”未声明。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a state of &quot;%2&quot;, whose states are: %3.</source>
        <translation>“%1”不是“%2”的状态。其状态为：%3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 parents.</source>
        <translation>“%1”的父节点数超过 %2 个的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice as a parent of &quot;%2&quot;.</source>
        <translation>“%1”两次被列为“%2”的父节点。</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; would have %2 entries; the limit for all tables together is %3.</source>
        <translation>“%1”的概率表将有 %2 个参数，而所有概率表合计的上限为 %3 个。</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; has the wrong number of entries here: %2 instead of %3.</source>
        <translation>“%1”的概率表在此处的参数个数有误：应为 %3 个，实际为 %2 个。</translation>
    </message>
    <message>
        <source>%1 holds the negative number %2.</source>
        <translation>%1 含有负数 %2。</translation>
    </message>
    <message>
        <source>%1 sums to %2 instead of 1, so it is not a probability distribution.</source>
        <translation>%1 之和为 %2 而不是 1，因此不是概率分布。</translation>
    </message>
    <message>
        <source>The arcs form a cycle through: %1.</source>
        <translation>弧构成了有向环，经过：%1。</translation>
    </message>
    <message>
        <source>The file holds no variables.</source>
        <translation>文件中没有变量。</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no probability table.</source>
        <translation>变量“%1”没有概率表。</translation>
    </message>
    <message>
        <source>Rows that did not sum to 1 were rescaled. The furthest off was %1, which summed to %2.</source>
        <translation>和不为 1 的行已归一化。偏差最大的是 %1，其和为 %2。</translation>
    </message>
    <message>
        <source>More warnings like the last one follow from here and are not listed.</source>
        <translation>此后还有与上一条类似的警告，不再列出。</translation>
    </message>
    <message>
        <source>The file is nested more deeply than the limit of %1 levels.</source>
        <translation>文件的嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Expected a number but found &quot;%1&quot;.</source>
        <translation>此处应为数字，实际为“%1”。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 tags and attributes.</source>
        <translation>文件中的标签和属性超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The file is not well-formed XML: %1.</source>
        <translation>文件不是格式正确的 XML：%1。</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 values.</source>
        <translation>文件中的值超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The file is not valid JSON here. Look for a missing or extra comma, a comment, or text without quotation marks.</source>
        <translation>文件在此处不是有效的 JSON。请检查是否缺少或多了逗号、含有注释，或有未加引号的文本。</translation>
    </message>
    <message>
        <source>The file holds a number that is too large.</source>
        <translation>文件中有一个数过大。</translation>
    </message>
    <message>
        <source>Expected a list in square brackets.</source>
        <translation>此处应为方括号括起的列表。</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>此处应为花括号括起的对象。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>Expected text in quotation marks.</source>
        <translation>此处应为带引号的文本。</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>此处应为数字。</translation>
    </message>
    <message>
        <source>Expected &quot;true&quot; or &quot;false&quot;.</source>
        <translation>此处应为“true”或“false”。</translation>
    </message>
    <message>
        <source>Expected a list with a number for each state (%1).</source>
        <translation>此处应为列表，每个状态对应一个数（%1）。</translation>
    </message>
    <message>
        <source>This is a JSON file, but not an Oddscope project.</source>
        <translation>这是 JSON 文件，但不是 Oddscope 项目。</translation>
    </message>
    <message>
        <source>This project has format version %1 and comes from a newer Oddscope. This one reads up to version %2; update it to open the file.</source>
        <translation>此项目的格式版本为 %1，来自更新的 Oddscope。当前程序最高只能读取版本 %2；请更新后再打开。</translation>
    </message>
    <message>
        <source>There is no format version %1.</source>
        <translation>不存在格式版本 %1。</translation>
    </message>
    <message>
        <source>The unknown key &quot;%1&quot; was ignored, and will not be saved.</source>
        <translation>未知的键“%1”已忽略，且不会保存。</translation>
    </message>
    <message>
        <source>The position of &quot;%1&quot; is not usable, and was ignored.</source>
        <translation>“%1”的位置无效，已忽略。</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>此处应为“%1”或“%2”。</translation>
    </message>
    <message>
        <source>The intervals of &quot;%1&quot; do not fit its states, and were ignored.</source>
        <translation>“%1”的区间与其状态不匹配，已忽略。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice.</source>
        <translation>“%1”列出了两次。</translation>
    </message>
    <message>
        <source>Expected a variable and one of its states.</source>
        <translation>此处应为一个变量及其某个状态。</translation>
    </message>
    <message>
        <source>The project holds the value %1, which cannot be saved.</source>
        <translation>项目含有无法保存的值 %1。</translation>
    </message>
    <message>
        <source>The number of states of &quot;%1&quot; is given as %2, but its list has %3.</source>
        <translation>“%1”声明的状态数为 %2，但其列表中有 %3 个。</translation>
    </message>
    <message>
        <source>This table is not closed by &quot;}&quot;.</source>
        <translation>此概率表没有以“}”闭合。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a noisy-MAX node whose full table is not in the file. Save the network with full tables, or as XDSL.</source>
        <translation>“%1”是 noisy-MAX 节点，文件中没有它的完整概率表。请连同完整概率表保存网络，或保存为 XDSL。</translation>
    </message>
    <message>
        <source>The text after the end of the network was ignored.</source>
        <translation>网络结束之后的文本已忽略。</translation>
    </message>
    <message>
        <source>This block holds a table, but is not a node of the network.</source>
        <translation>此块含有概率表，但不是网络中的节点。</translation>
    </message>
    <message>
        <source>There is no &quot;define node %1&quot; before this place.</source>
        <translation>此处之前没有“define node %1”。</translation>
    </message>
    <message>
        <source>This is a fragment of a network: its link &quot;%1&quot; is disconnected. Connect it in Netica first.</source>
        <translation>这是网络的片段：其连接“%1”已断开。请先在 Netica 中将其连上。</translation>
    </message>
    <message>
        <source>This is an object-oriented network, built from several classes. Oddscope reads plain networks only; save it from Hugin as a flat network first.</source>
        <translation>这是由多个类构成的面向对象网络。Oddscope 只读取普通网络；请先在 Hugin 中将其保存为平铺的网络。</translation>
    </message>
    <message>
        <source>This network has function nodes, such as &quot;%1&quot;. Oddscope reads chance nodes only.</source>
        <translation>此网络含有函数节点，如“%1”。Oddscope 只读取机会节点。</translation>
    </message>
    <message>
        <source>States of &quot;%1&quot; that had the same name were numbered.</source>
        <translation>已为“%1”的同名状态加上编号。</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; is empty, and was taken as uniform.</source>
        <translation>“%1”的概率表为空，已按均匀分布处理。</translation>
    </message>
    <message>
        <source>The comments in the table of &quot;%1&quot; list its rows in another order than the format prescribes. The format&apos;s order was used; check this table.</source>
        <translation>“%1”的概率表中，注释所列的行顺序与格式规定不同。已采用格式规定的顺序；请核对此表。</translation>
    </message>
    <message>
        <source>This is a Markov network. Oddscope reads Bayesian networks only.</source>
        <translation>这是马尔可夫网络。Oddscope 只读取贝叶斯网络。</translation>
    </message>
    <message>
        <source>This UAI file is of the kind %1. Oddscope reads the kind BAYES only.</source>
        <translation>此 UAI 文件的类型为 %1。Oddscope 只读取 BAYES 类型。</translation>
    </message>
    <message>
        <source>The file is too short for the tables that this number calls for.</source>
        <translation>文件太短，不足以包含此数字所要求的概率表。</translation>
    </message>
    <message>
        <source>A table must have between 1 and %1 variables.</source>
        <translation>一张概率表必须有 1 到 %1 个变量。</translation>
    </message>
    <message>
        <source>Several tables end in the variable %1. In a Bayesian network each table lists the parents first and its own variable last.</source>
        <translation>有多张概率表以变量 %1 结尾。在贝叶斯网络中，每张表先列父节点，最后列自身的变量。</translation>
    </message>
    <message>
        <source>The text after the last table was ignored.</source>
        <translation>最后一张概率表之后的文本已忽略。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a node of the kind %2, which Oddscope does not read. Change it to a general chance node in GeNIe.</source>
        <translation>“%1”是 %2 类型的节点，Oddscope 无法读取。请在 GeNIe 中将其改为一般机会节点。</translation>
    </message>
    <message>
        <source>The noisy-MAX node &quot;%1&quot; needs strengths that list each state of each parent once, and parameters that are not negative.</source>
        <translation>noisy-MAX 节点“%1”的 strengths 必须将每个父节点的每个状态各列一次，且 parameters 不能为负。</translation>
    </message>
    <message>
        <source>This entry must name a state for each parent of &quot;%1&quot;.</source>
        <translation>此项必须为“%1”的每个父节点指定一个状态。</translation>
    </message>
    <message>
        <source>The file holds several networks; only the first was read.</source>
        <translation>文件含有多个网络，只读取了第一个。</translation>
    </message>
    <message>
        <source>This is a web page, not a network. Download the raw file instead.</source>
        <translation>这是网页，不是网络文件。请下载原始文件。</translation>
    </message>
    <message>
        <source>This XML file holds &quot;%1&quot;. Of the XML formats, Oddscope reads XMLBIF and XDSL.</source>
        <translation>此 XML 文件的内容是“%1”。在 XML 格式中，Oddscope 可读取 XMLBIF 和 XDSL。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the network itself. Download the real file.</source>
        <translation>这是 Git LFS 指针，不是网络本身。请下载实际的文件。</translation>
    </message>
    <message>
        <source>This is a %1 archive. Unpack it first.</source>
        <translation>这是 %1 压缩包。请先解压。</translation>
    </message>
    <message>
        <source>This is a PDF document, not a network.</source>
        <translation>这是 PDF 文档，不是网络。</translation>
    </message>
    <message>
        <source>This is a table of cases, not a network. A classifier can be learned from it.</source>
        <translation>这是样本表，不是网络。可以从中学习一个分类器。</translation>
    </message>
    <message>
        <source>This is a binary file of Netica, Hugin or R. Save the network from there as DNE, NET or BIF instead.</source>
        <translation>这是 Netica、Hugin 或 R 的二进制文件。请在相应软件中将网络另存为 DNE、NET 或 BIF。</translation>
    </message>
    <message>
        <source>The name must end in the extension of a format that can be written: %1.</source>
        <translation>文件名必须以可写入格式的扩展名结尾：%1。</translation>
    </message>
    <message>
        <source>%1 does not hold the choice of class, features and rule.</source>
        <translation>%1 不保存所选的类变量、特征和决策规则。</translation>
    </message>
    <message>
        <source>%1 does not hold saved instances or if-then rules.</source>
        <translation>%1 不保存已存实例和“如果-那么”规则。</translation>
    </message>
    <message>
        <source>%1 does not hold baselines, protected features or the order of features.</source>
        <translation>%1 不保存基准状态、受保护特征和特征顺序。</translation>
    </message>
    <message>
        <source>The intervals that turn numbers into states are not written to %1.</source>
        <translation>将数值划分为状态的区间不会写入 %1。</translation>
    </message>
    <message>
        <source>A network without variables can be saved only as a project.</source>
        <translation>没有变量的网络只能保存为项目。</translation>
    </message>
    <message>
        <source>This format does not allow some names of variables, which were changed: %1.</source>
        <translation>此格式不允许部分变量名，已作修改：%1。</translation>
    </message>
    <message>
        <source>This format does not allow some names of states, which were changed in: %1.</source>
        <translation>此格式不允许部分状态名，已在以下变量中修改：%1。</translation>
    </message>
    <message>
        <source>UAI holds no names. Variables and states are numbered in their order.</source>
        <translation>UAI 不保存名称。变量和状态按顺序编号。</translation>
    </message>
    <message>
        <source>UAI holds no title, description, labels or positions.</source>
        <translation>UAI 不保存标题、说明、标签和位置。</translation>
    </message>
    <message>
        <source>The network is too large to be opened again. The limits are %1 variables, %2 states and %3 table entries in all, and %4 parents for one variable.</source>
        <translation>网络过大，将无法再次打开。上限为：总计 %1 个变量、%2 个状态、%3 个概率表参数，每个变量 %4 个父节点。</translation>
    </message>
    <message>
        <source>XDSL needs parents before their children, so the variables were reordered.</source>
        <translation>XDSL 要求父节点排在子节点之前，因此已调整变量顺序。</translation>
    </message>
    <message>
        <source>The network is too densely connected for exact inference.</source>
        <translation>网络连接过于稠密，无法进行精确推理。</translation>
    </message>
    <message>
        <source>Ask about fewer variables, or remove some arcs.</source>
        <translation>请减少查询的变量，或删除一些弧。</translation>
    </message>
    <message>
        <source>The classifier names a variable that is not in the network.</source>
        <translation>分类器引用了网络中不存在的变量。</translation>
    </message>
    <message>
        <source>%1 is named twice among the classes and features.</source>
        <translation>%1 在类变量和特征中出现了两次。</translation>
    </message>
    <message>
        <source>Choose a class variable first.</source>
        <translation>请先选择类变量。</translation>
    </message>
    <message>
        <source>The class variables have more than %1 joint states. Choose fewer of them.</source>
        <translation>类变量的联合状态超过 %1 个。请少选几个类变量。</translation>
    </message>
    <message>
        <source>A threshold needs a single class variable. Several use the most probable rule.</source>
        <translation>阈值规则只适用于单个类变量。多个类变量须使用最大后验规则。</translation>
    </message>
    <message>
        <source>The threshold must lie between 0 and 1, not %1.</source>
        <translation>阈值必须在 0 到 1 之间，不能是 %1。</translation>
    </message>
    <message>
        <source>The positive state is not a state of %1.</source>
        <translation>正类状态不是 %1 的状态。</translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation>没有可粘贴的数字。</translation>
    </message>
    <message>
        <source>The pasted cells are %1 × %2 (rows × columns), and there is room for %3 × %4 here.</source>
        <translation>粘贴的单元格为 %1 × %2（行 × 列），而此处只能容纳 %3 × %4。</translation>
    </message>
    <message>
        <source>The other entries of the row already sum to more than 1.</source>
        <translation>该行其余参数之和已超过 1。</translation>
    </message>
    <message>
        <source>A state needs a name.</source>
        <translation>状态必须有名称。</translation>
    </message>
    <message>
        <source>A variable needs at least two states.</source>
        <translation>变量至少需要两个状态。</translation>
    </message>
    <message>
        <source>A template has 1 to %1 class variables and 1 to %2 features.</source>
        <translation>模板可有 1 到 %1 个类变量和 1 到 %2 个特征。</translation>
    </message>
    <message>
        <source>A variable needs a name.</source>
        <translation>变量必须有名称。</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;: the network is empty.</source>
        <translation>没有变量“%1”：网络为空。</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;. Did you mean &quot;%2&quot;? The variables are: %3</source>
        <translation>没有变量“%1”。是否想输入“%2”？现有变量：%3</translation>
    </message>
    <message>
        <source>%1 has no state &quot;%2&quot;. Did you mean &quot;%3&quot;? Its states are: %4</source>
        <translation>%1 没有状态“%2”。是否想输入“%3”？其状态为：%4</translation>
    </message>
    <message>
        <source>%1 has no states.</source>
        <translation>%1 没有状态。</translation>
    </message>
    <message>
        <source>%1 has two states named &quot;%2&quot;.</source>
        <translation>%1 有两个名为“%2”的状态。</translation>
    </message>
    <message>
        <source>%1 has a parent that is not in the network.</source>
        <translation>%1 有一个父节点不在网络中。</translation>
    </message>
    <message>
        <source>%1 has the parent %2 twice.</source>
        <translation>%1 的父节点 %2 出现了两次。</translation>
    </message>
    <message>
        <source>The table of %1 has %2 entries, but needs %3.</source>
        <translation>%1 的概率表有 %2 个参数，但需要 %3 个。</translation>
    </message>
    <message>
        <source>The arcs form a cycle through %1.</source>
        <translation>弧构成了经过 %1 的有向环。</translation>
    </message>
    <message>
        <source>Two variables are named &quot;%1&quot;.</source>
        <translation>有两个变量都名为“%1”。</translation>
    </message>
    <message>
        <source>The row P(%1) must hold probabilities that sum to 1.</source>
        <translation>行 P(%1) 必须由和为 1 的概率组成。</translation>
    </message>
    <message>
        <source>The evidence is impossible: the network gives it a probability of zero.</source>
        <translation>此证据不可能出现：它在网络中的概率为零。</translation>
    </message>
    <message>
        <source>Each of the three terms is a probability, so it lies between 0 and 1.</source>
        <translation>三个量都是概率，因此都在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>The target implies the entry&apos;s class states, so it cannot be more probable than they are: q must be at most p.</source>
        <translation>目标蕴含该参数的类状态，因此其概率不会更大：q 不能超过 p。</translation>
    </message>
    <message>
        <source>The target rules out the entry&apos;s class states, so the two cannot add up to more than 1: q must be at most 1 − p.</source>
        <translation>目标与该参数的类状态互斥，因此两者的概率之和不会超过 1：q 不能超过 1 − p。</translation>
    </message>
    <message>
        <source>%1 has only one state, so its entries cannot move.</source>
        <translation>%1 只有一个状态，因此其参数无法变动。</translation>
    </message>
    <message>
        <source>Two entries of one row cannot move independently. Choose one from another row.</source>
        <translation>同一行的两个参数不能独立变动。请从另一行中选择。</translation>
    </message>
    <message>
        <source>There are no variables to paste. Select some and copy them first.</source>
        <translation>没有可粘贴的变量。请先选择并复制变量。</translation>
    </message>
    <message>
        <source>This block is never closed with a line of %1.</source>
        <translation>此块缺少用于闭合的一行 %1。</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 kB.</source>
        <translation>课程不能超过 %1 kB。</translation>
    </message>
    <message>
        <source>The lesson cannot be opened: %1</source>
        <translation>无法打开课程：%1</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 出现了两次。</translation>
    </message>
    <message>
        <source>This example chooses the most probable class, so it has no threshold.</source>
        <translation>此示例选择最可能的类别，因此没有阈值。</translation>
    </message>
    <message>
        <source>%1 has no parents, so its entries have no condition.</source>
        <translation>%1 没有父节点，因此其参数不带条件。</translation>
    </message>
    <message>
        <source>Every class variable must be a root (not a root: %1).</source>
        <translation>每个类变量都必须是根节点（不是根节点的：%1）。</translation>
    </message>
    <message>
        <source>No class variable may be observed (observed: %1).</source>
        <translation>类变量不能被观测（已观测的：%1）。</translation>
    </message>
    <message>
        <source>Every variable that is not a class must be observed (not observed: %1).</source>
        <translation>类变量以外的变量都必须已观测（未观测的：%1）。</translation>
    </message>
    <message>
        <source>The target must name a state of every class variable (not named: %1).</source>
        <translation>目标必须为每个类变量指定一个状态（未指定的：%1）。</translation>
    </message>
    <message>
        <source>The target may name only class variables (not a class: %1).</source>
        <translation>目标只能包含类变量（不是类变量的：%1）。</translation>
    </message>
    <message>
        <source>Box office</source>
        <translation>电影票房</translation>
    </message>
    <message>
        <source>Will the film be a hit? The classifier of Shih, Choi and Darwiche (2019), with tables of our own.</source>
        <translation>这部电影会卖座吗？Shih、Choi 和 Darwiche（2019）的分类器，概率表由我们自拟。</translation>
    </message>
    <message>
        <source>Car trouble</source>
        <translation>汽车故障</translation>
    </message>
    <message>
        <source>Is the battery flat? An engine cannot start without turning over, so some instances are impossible.</source>
        <translation>电瓶没电了吗？发动机不转就无法启动，因此有些实例不可能出现。</translation>
    </message>
    <message>
        <source>Cold or allergy</source>
        <translation>感冒还是过敏</translation>
    </message>
    <message>
        <source>A cold, hay fever, both or neither? Two class variables, decided together from invented symptoms.</source>
        <translation>是感冒、花粉症、两者都有，还是都没有？根据虚构的症状，对两个类变量联合决策。</translation>
    </message>
    <message>
        <source>Garden birds</source>
        <translation>花园里的鸟</translation>
    </message>
    <message>
        <source>Which bird was that? Four species, told apart by features with several states. The numbers are invented.</source>
        <translation>刚才那是什么鸟？用多状态特征区分四种鸟。数字均为虚构。</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>贷款</translation>
    </message>
    <message>
        <source>Would the answer change with age alone? An invented lender&apos;s model that is biased against young applicants.</source>
        <translation>只改变年龄，结果会不同吗？一个虚构的放贷模型，对年轻申请人存在偏见。</translation>
    </message>
    <message>
        <source>River spill</source>
        <translation>河流污染</translation>
    </message>
    <message>
        <source>Has the factory leaked? Three hidden stretches of river split nine invented signs into blocks.</source>
        <translation>工厂泄漏了吗？三个作为隐变量的河段把九种虚构的迹象分成若干块。</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>疾病筛查</translation>
    </message>
    <message>
        <source>A good test for a rare, invented illness: why one positive result is not yet a diagnosis.</source>
        <translation>针对一种虚构罕见病的可靠检测：为什么一次阳性还不能确诊。</translation>
    </message>
    <message>
        <source>No column is named after a feature. The features are: %1. The columns are: %2</source>
        <translation>没有任何列与特征同名。特征为：%1。各列为：%2</translation>
    </message>
    <message>
        <source>These features have no column, and are unobserved: %1</source>
        <translation>以下特征没有对应的列，视为未观测：%1</translation>
    </message>
    <message>
        <source>Column %1 has &quot;%2&quot;, which is neither a clear number nor one of its states: %3</source>
        <translation>列 %1 含有“%2”，它既不是明确的数值，也不是以下状态之一：%3</translation>
    </message>
    <message>
        <source>Column %1 has &quot;%2&quot;, which is not one of its states: %3</source>
        <translation>列 %1 含有“%2”，它不是以下状态之一：%3</translation>
    </message>
    <message>
        <source>This is a row of totals, not a case.</source>
        <translation>这是合计行，不是样本。</translation>
    </message>
    <message>
        <source>The table has more than %1 columns.</source>
        <translation>表格超过 %1 列。</translation>
    </message>
    <message>
        <source>Some columns have the same name. The later ones were numbered.</source>
        <translation>有些列同名，已为靠后的列加上编号。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格为空。</translation>
    </message>
    <message>
        <source>The table seems to have no header, so its columns are column1, column2 and so on.</source>
        <translation>表格似乎没有表头，因此各列依次命名为 column1、column2 等。</translation>
    </message>
    <message>
        <source>The table is not in UTF-8, and was read as Windows-1252.</source>
        <translation>表格不是 UTF-8 编码，已按 Windows-1252 读取。</translation>
    </message>
    <message>
        <source>This row is longer than %1 MB.</source>
        <translation>此行超过 %1 MB。</translation>
    </message>
    <message>
        <source>The table has %1 columns, but this row has %2.</source>
        <translation>表格有 %1 列，但此行有 %2 列。</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is too many to hold in memory. &quot;oddscope-cli classify&quot; takes a table of any length.</source>
        <translation>表格的单元格超过 %1 个，内存无法容纳。“oddscope-cli classify”可处理任意长度的表格。</translation>
    </message>
    <message>
        <source>Column %1 is read as names, since it has cells such as &quot;%2&quot;. Write plain numbers to have it cut into intervals.</source>
        <translation>列 %1 含有“%2”这样的单元格，因此按名称读取。若要划分为区间，请只填写数字。</translation>
    </message>
    <message>
        <source>Column %1 holds numbers, so cells such as &quot;%2&quot; count as missing (%3 in all).</source>
        <translation>列 %1 是数值列，因此“%2”这样的单元格视为缺失（共 %3 个）。</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; and &quot;%3&quot; count as two values.</source>
        <translation>在列 %1 中，“%2”和“%3”视为两个不同的值。</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; counts as &quot;%3&quot;.</source>
        <translation>在列 %1 中，“%2”视为“%3”。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. Did you mean &quot;%2&quot;? The columns are: %3</source>
        <translation>没有列“%1”。是否想输入“%2”？现有的列：%3</translation>
    </message>
    <message>
        <source>Column %1 cannot be the class, since it has fewer than two values.</source>
        <translation>列 %1 的取值少于两种，不能作为类变量。</translation>
    </message>
    <message>
        <source>Column %1 cannot be the class, since it has more than %2 values.</source>
        <translation>列 %1 的取值多于 %2 种，不能作为类变量。</translation>
    </message>
    <message>
        <source>too slow to compile</source>
        <translation>编译过慢</translation>
    </message>
    <message>
        <source>an identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>too many values</source>
        <translation>取值过多</translation>
    </message>
    <message>
        <source>never varies</source>
        <translation>取值不变</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>手动选择</translation>
    </message>
    <message>
        <source>The table has no cases.</source>
        <translation>表格中没有样本。</translation>
    </message>
    <message>
        <source>No column is left to learn from, besides the class.</source>
        <translation>除类变量外，已没有可供学习的列。</translation>
    </message>
    <message>
        <source>Rows with no class are left out (%1 in all).</source>
        <translation>没有类别的行已略去（共 %1 行）。</translation>
    </message>
    <message>
        <source>These classes have one case only, which may be a slip: %1</source>
        <translation>以下类别只有一个样本，可能是笔误：%1</translation>
    </message>
    <message>
        <source>All %1 columns together would be slow to compile, so the %2 most informative are the features. The others are in the network, and can be added later.</source>
        <translation>同时使用全部 %1 列会使编译很慢，因此取信息量最大的 %2 列作为特征。其余各列仍在网络中，可稍后添加。</translation>
    </message>
    <message>
        <source>The block order has width %1, so the diagram may need about 2^%1 nodes.</source>
        <translation>分块顺序的宽度为 %1，因此决策图可能需要约 2^%1 个节点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a probability. Type a number such as 0.25 or a fraction such as 1/4.</source>
        <translation>“%1”不是概率。请输入小数（如 0.25）或分数（如 1/4）。</translation>
    </message>
    <message>
        <source>Line %1, column %2 of the pasted cells holds &quot;%3&quot;, which is not a probability.</source>
        <translation>粘贴内容的第 %1 行第 %2 列为“%3”，不是概率。</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; would have %2 entries, and the editor allows %3. Give it fewer parents or states.</source>
        <translation>“%1”的概率表将有 %2 个参数，而编辑器最多允许 %3 个。请减少其父节点或状态。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a state named &quot;%2&quot;.</source>
        <translation>“%1”已有名为“%2”的状态。</translation>
    </message>
    <message>
        <source>Another variable is already named &quot;%1&quot;.</source>
        <translation>已有名为“%1”的变量。</translation>
    </message>
    <message>
        <source>There is already an instance named “%1”.</source>
        <translation>已有名为“%1”的实例。</translation>
    </message>
    <message>
        <source>A lesson needs a title, “# Title”, and then at least one step, “## Step”.</source>
        <translation>课程需要一个标题（“# 标题”），其后至少有一个步骤（“## 步骤”）。</translation>
    </message>
    <message>
        <source>A lesson starts with its title, as in “# Title”.</source>
        <translation>课程须以标题开头，如“# 标题”。</translation>
    </message>
    <message>
        <source>A lesson has only one title. Start a step with “##”.</source>
        <translation>课程只能有一个标题。步骤请以“##”开头。</translation>
    </message>
    <message>
        <source>The choices belong before the “---” that starts the answer.</source>
        <translation>选项应放在标志答案开始的“---”之前。</translation>
    </message>
    <message>
        <source>A step has only one “---”, which starts its answer.</source>
        <translation>每个步骤只能有一个“---”，它标志答案的开始。</translation>
    </message>
    <message>
        <source>This step has choices but no answer. Start the answer with a line “---”.</source>
        <translation>此步骤有选项但没有答案。请用一行“---”开始答案。</translation>
    </message>
    <message>
        <source>None of this step’s choices is marked as right with “[x]”.</source>
        <translation>此步骤的选项都没有用“[x]”标为正确。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3, written with a decimal point.</source>
        <translation>“%1”不是 %2 到 %3 之间的数（小数点须写作“.”）。</translation>
    </message>
    <message>
        <source>This action takes the form “%1”.</source>
        <translation>此动作的形式应为“%1”。</translation>
    </message>
    <message>
        <source>This action needs an example. Put a line such as “example: box-office” before it.</source>
        <translation>此动作需要示例。请在它前面加一行，如“example: box-office”。</translation>
    </message>
    <message>
        <source>After the “|”, give a state for each parent of %1 and no more: %2.</source>
        <translation>请在“|”之后为 %1 的每个父节点各指定一个状态，不要多写：%2。</translation>
    </message>
    <message>
        <source>There is no entry to move. Put an “entry:” line before this one.</source>
        <translation>没有可变动的参数。请在此行之前加一行“entry:”。</translation>
    </message>
    <message>
        <source>The action “%1” needs a colon and a value after it.</source>
        <translation>动作“%1”之后需要半角冒号和值。</translation>
    </message>
    <message>
        <source>The diagram has too many branches and classes to be drawn.</source>
        <translation>决策图的分支和类别太多，无法绘制。</translation>
    </message>
    <message>
        <source>The instance has %1 features, but the diagram has %2.</source>
        <translation>该实例有 %1 个特征，但决策图有 %2 个。</translation>
    </message>
    <message>
        <source>The instance gives feature %1 none of its states.</source>
        <translation>该实例没有为特征 %1 指定它的任何状态。</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Some that are known: UTF-8, Windows-1250, Windows-1251, Windows-1252, GBK, Big5, Shift_JIS, EUC-KR.</source>
        <translation>没有名为“%1”的编码。可用的编码包括：UTF-8、Windows-1250、Windows-1251、Windows-1252、GBK、Big5、Shift_JIS、EUC-KR。</translation>
    </message>
    <message>
        <source>Some bytes are not %1, and were read as &quot;�&quot;. The file may have another encoding.</source>
        <translation>有些字节不是 %1，已读作“�”。该文件可能使用其他编码。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 and was read as Windows-1252. If names look wrong, name its encoding.</source>
        <translation>该文件不是 UTF-8，已按 Windows-1252 读取。如果名称显示有误，请指定其编码。</translation>
    </message>
    <message>
        <source>These features are not known to change the decision.</source>
        <translation>尚不知道这些特征能否改变决策。</translation>
    </message>
    <message>
        <source>A reason cannot both avoid and use &quot;%1&quot;.</source>
        <translation>一条理由不能既避开又使用“%1”。</translation>
    </message>
    <message>
        <source>A confidence must be above 0 and at most 1, and %1 is not.</source>
        <translation>置信度必须大于 0 且不超过 1，而 %1 不满足。</translation>
    </message>
    <message>
        <source>Recourse needs a state for every feature. These have none: %1</source>
        <translation>寻找改变方案需要每个特征都有状态。以下特征没有：%1</translation>
    </message>
    <message>
        <source>%1 is under %2</source>
        <translation>%1 小于 %2</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 不小于 %2</translation>
    </message>
    <message>
        <source>%1 is from %2 to under %3</source>
        <translation>%1 不小于 %2 且小于 %3</translation>
    </message>
    <message>
        <source>%1 is anything</source>
        <translation>%1 为任意值</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不是 %2</translation>
    </message>
    <message>
        <source>%1 is anything but %2 or %3</source>
        <translation>%1 为 %2 和 %3 以外的任意值</translation>
    </message>
    <message>
        <source>%1 is %2 or %3</source>
        <translation>%1 为 %2 或 %3</translation>
    </message>
    <message>
        <source>Expected one of these: %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>%1 does not hold the costs and locks of features.</source>
        <translation>%1 不保存特征的成本和锁定设置。</translation>
    </message>
    <message>
        <source>%1 does not hold the texts that stand for states in tables of cases.</source>
        <translation>%1 不保存样本表中代表状态的文本。</translation>
    </message>
    <message>
        <source>A cost of &quot;%1&quot; must lie between a millionth and a billion, and %2 does not.</source>
        <translation>“%1”的成本必须介于百万分之一与十亿之间，而 %2 不满足。</translation>
    </message>
    <message>
        <source>An error in an entry must be above 0 and at most 1, and %1 is not.</source>
        <translation>参数的误差必须大于 0 且不超过 1，而 %1 不满足。</translation>
    </message>
    <message>
        <source>No column is named after a variable of the network. The columns are: %1</source>
        <translation>没有任何列以网络中的变量命名。各列为：%1</translation>
    </message>
    <message>
        <source>These columns belong to no variable, and are not used: %1</source>
        <translation>这些列不对应任何变量，未被使用：%1</translation>
    </message>
    <message>
        <source>Column %1 holds no numbers, so it cannot be cut.</source>
        <translation>列 %1 不含数值，无法划分区间。</translation>
    </message>
    <message>
        <source>Column %1 needs from 1 to %2 numbers as its cuts.</source>
        <translation>列 %1 需要 1 至 %2 个数作为分界点。</translation>
    </message>
    <message>
        <source>adds too little</source>
        <translation>贡献太小</translation>
    </message>
    <message>
        <source>The fit was still improving when it stopped after %1 iterations.</source>
        <translation>拟合在迭代 %1 次后停止时仍在改善。</translation>
    </message>
    <message>
        <source>The old tables made some cases impossible, so their zeros were lifted.</source>
        <translation>按原有概率表，有些样本不可能出现，因此表中的零已被调高。</translation>
    </message>
    <message>
        <source>The tables that are kept make every case impossible.</source>
        <translation>按保留的概率表，所有样本都不可能出现。</translation>
    </message>
    <message>
        <source>Cases that the kept tables make impossible are left out (%1 in all).</source>
        <translation>按保留的概率表不可能出现的样本已略去（共 %1 个）。</translation>
    </message>
    <message>
        <source>The states of these hidden variables started alike, so which of them got which meaning is chance: %1</source>
        <translation>这些隐变量的各状态起初没有区别，因此哪个状态得到哪种含义是随机的：%1</translation>
    </message>
    <message>
        <source>Fewer than two rows have a class, which is too few to learn from.</source>
        <translation>带有类别的行不足两行，无法学习。</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot; as VARIABLE=TEXT=STATE.</source>
        <translation>请将“%1”写成 变量=文本=状态 的形式。</translation>
    </message>
    <message>
        <source>%1 has the type &quot;%2&quot;. Oddscope reads lists of values, numbers, strings and dates.</source>
        <translation>%1 的类型是“%2”。Oddscope 可读取取值列表、数值、字符串和日期。</translation>
    </message>
    <message>
        <source>Expected the number of a column, from 0 to %1, but found &quot;%2&quot;.</source>
        <translation>应为 0 到 %1 的列号，实际为“%2”。</translation>
    </message>
    <message>
        <source>Column %1 has &quot;%2&quot;, which its declaration does not allow.</source>
        <translation>列 %1 含有“%2”，但其声明不允许该值。</translation>
    </message>
    <message>
        <source>The weights of the cases are not used: each row counts once.</source>
        <translation>未使用样本的权重：每行只计一次。</translation>
    </message>
    <message>
        <source>Line %1 seems to belong to the header, so it is no case.</source>
        <translation>第 %1 行似乎属于表头，因此不算作样本。</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save the table as .xlsx or CSV, without a password.</source>
        <translation>这是旧式 .xls 工作簿，或设有密码的工作簿。请将表格另存为不带密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This is no workbook, so it has no sheet &quot;%1&quot;.</source>
        <translation>这不是工作簿，因此没有工作表“%1”。</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; is ambiguous: it may be %3 or %4. Such cells are no numbers until you choose the decimal mark.</source>
        <translation>列 %1 中的“%2”有歧义：可能是 %3，也可能是 %4。选定小数点符号之前，这类单元格不视为数值。</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; is ambiguous: it was read as a fraction, but may be %3. Choose the decimal mark to settle it.</source>
        <translation>列 %1 中的“%2”有歧义：已按小数读取，但也可能是 %3。请选择小数点符号来确定。</translation>
    </message>
    <message>
        <source>In column %1, &quot;NA&quot; counts as missing (%2 in all). If it is a value, name the marks for missing values.</source>
        <translation>列 %1 中的“NA”视为缺失（共 %2 个）。如果它是一个取值，请指定缺失值的标记。</translation>
    </message>
    <message>
        <source>Column %1 has several currencies, and only the amounts are read.</source>
        <translation>列 %1 含有多种货币，只读取金额。</translation>
    </message>
    <message>
        <source>Rows with such errors are left out (%1 in all).</source>
        <translation>有此类错误的行已略去（共 %1 行）。</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;. Its sheets are: %2</source>
        <translation>工作簿中没有工作表“%1”。现有的工作表：%2</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was read. The workbook&apos;s sheets are: %2</source>
        <translation>已读取工作表“%1”。工作簿中的工作表有：%2</translation>
    </message>
    <message>
        <source>Some formulas have no stored value, and count as missing. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>部分公式没有保存计算结果，视为缺失。请用电子表格程序打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>This is an archive, or a workbook of another kind than .xlsx. Unpack it, or save the table as .xlsx or CSV.</source>
        <translation>这是压缩包，或 .xlsx 以外的工作簿。请先解压，或将表格另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The sheet has more than %1 rows or %2 filled cells. Save it as CSV instead.</source>
        <translation>工作表超过 %1 行或 %2 个非空单元格。请改存为 CSV。</translation>
    </message>
    <message>
        <source>It seems that aGrUM wrote this file, with the first parent changing fastest. It was read in the standard order, with the last parent fastest; if it comes from aGrUM, open it in the other order.</source>
        <translation>此文件似乎由 aGrUM 写出，其中第一个父节点变化最快。现已按标准顺序（最后一个父节点变化最快）读取；若确实来自 aGrUM，请按另一种顺序打开。</translation>
    </message>
    <message>
        <source>Rows such as %1 are marked as impossible, and were taken as uniform. They matter only if those states of the parents do occur.</source>
        <translation>%1 等行被标记为不可能，已按均匀分布处理。只有父节点的这些状态确实出现时，它们才有影响。</translation>
    </message>
    <message>
        <source>The states of &quot;%1&quot; are numbered from 0 to %2.</source>
        <translation>“%1”的状态编号为 0 到 %2。</translation>
    </message>
    <message>
        <source>This is neither an Oddscope project nor a network in BIF, NET, XMLBIF, XDSL, DSL, DSC, DNE or UAI format.</source>
        <translation>这既不是 Oddscope 项目，也不是 BIF、NET、XMLBIF、XDSL、DSL、DSC、DNE 或 UAI 格式的网络。</translation>
    </message>
    <message>
        <source>Some variables have only one state, which %1 may refuse.</source>
        <translation>部分变量只有一个状态，%1 可能不接受。</translation>
    </message>
    <message>
        <source>aGrUM misreads this format where a variable has several parents. Give it BIF instead.</source>
        <translation>变量有多个父节点时，aGrUM 会误读此格式。请改用 BIF。</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short, or needs a password.</source>
        <translation>此工作簿或压缩包已损坏、不完整或需要密码。</translation>
    </message>
    <message>
        <source>A focus on these %1 features would take too long. Hold some of them.</source>
        <translation>聚焦于这 %1 个特征耗时过长。请固定其中一些。</translation>
    </message>
    <message>
        <source>Decisions can be explained without a diagram, and a focus shows a part of it. For a whole diagram, drop %1 features and keep the most influential: %2</source>
        <translation>没有决策图也能解释决策，聚焦图还可显示其中一部分。若要完整的决策图，请去掉 %1 个特征，保留影响最大的：%2</translation>
    </message>
    <message>
        <source>Decisions can be explained without a diagram, and a focus shows a part of it. For a whole diagram, drop the least influential features: %1</source>
        <translation>没有决策图也能解释决策，聚焦图还可显示其中一部分。若要完整的决策图，请去掉影响最小的特征：%1</translation>
    </message>
    <message>
        <source>This is not a file of answers to a lesson.</source>
        <translation>这不是课程的答案文件。</translation>
    </message>
    <message>
        <source>These answers were saved by a newer version of Oddscope.</source>
        <translation>这些答案由更新版本的 Oddscope 保存。</translation>
    </message>
    <message>
        <source>A step needs a title.</source>
        <translation>步骤必须有标题。</translation>
    </message>
    <message>
        <source>The search could neither prove nor refute this answer.</source>
        <translation>搜索既未能证实也未能否定此答案。</translation>
    </message>
    <message>
        <source>The evidence of this exercise is impossible, so it has no answer.</source>
        <translation>此练习的证据不可能出现，因此没有答案。</translation>
    </message>
    <message>
        <source>These features are enough, but so are fewer.</source>
        <translation>这些特征足够了，但更少的特征也够。</translation>
    </message>
    <message>
        <source>No entry has been moved yet.</source>
        <translation>还没有变动任何参数。</translation>
    </message>
    <message>
        <source>More than one entry has been moved.</source>
        <translation>变动的参数不止一个。</translation>
    </message>
    <message>
        <source>An instance has a state for every feature, but %1 has none.</source>
        <translation>实例的每个特征都应有状态，但 %1 没有。</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision.</source>
        <translation>此实例不可能出现，因此没有决策。</translation>
    </message>
    <message>
        <source>This instance gets the decision %1.</source>
        <translation>此实例得到的决策是 %1。</translation>
    </message>
    <message>
        <source>This instance is more robust than that.</source>
        <translation>此实例的鲁棒性高于要求。</translation>
    </message>
    <message>
        <source>This instance is less robust than that.</source>
        <translation>此实例的鲁棒性低于要求。</translation>
    </message>
    <message>
        <source>These features do not fix the decision: the others can still change it.</source>
        <translation>这些特征不能确定决策：其余特征仍能改变它。</translation>
    </message>
    <message>
        <source>These features fix the decision, but one of them can be dropped.</source>
        <translation>这些特征能确定决策，但其中有一个可以去掉。</translation>
    </message>
    <message>
        <source>No change of these features alone gives another decision.</source>
        <translation>只改变这些特征，无法得到其他决策。</translation>
    </message>
    <message>
        <source>These features can change the decision, but one of them is not needed for it.</source>
        <translation>这些特征能改变决策，但其中有一个并非必需。</translation>
    </message>
    <message>
        <source>With the other features at their baselines, the decision is lost.</source>
        <translation>其余特征取基准状态时，此决策不再成立。</translation>
    </message>
    <message>
        <source>This entry is alone in its row, so it cannot move.</source>
        <translation>此参数所在的行只有它一个，因此无法变动。</translation>
    </message>
    <message>
        <source>Move %1, and no other entry.</source>
        <translation>请只变动 %1，不要变动其他参数。</translation>
    </message>
    <message>
        <source>Here the evidence is impossible, so there is no decision.</source>
        <translation>此处证据不可能出现，因此没有决策。</translation>
    </message>
    <message>
        <source>The decision is still %1.</source>
        <translation>决策仍为 %1。</translation>
    </message>
    <message>
        <source>The decision has changed, but it did so more than %1 earlier.</source>
        <translation>决策已改变，但您越过改变之处已超过 %1。</translation>
    </message>
    <message>
        <source>That is too small.</source>
        <translation>太小了。</translation>
    </message>
    <message>
        <source>That is too large.</source>
        <translation>太大了。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, written with digits only.</source>
        <translation>“%1”不是只用数字写成的整数。</translation>
    </message>
    <message>
        <source>That is not the number.</source>
        <translation>不是这个数。</translation>
    </message>
    <message>
        <source>Say which instance to find, with a line “decision:” or “robustness:”.</source>
        <translation>请用一行“decision:”或“robustness:”说明要找哪个实例。</translation>
    </message>
    <message>
        <source>Say which instances to count, with a line “decision:”.</source>
        <translation>请用一行“decision:”说明要统计哪些实例。</translation>
    </message>
    <message>
        <source>This exercise needs an “entry:” in its scene.</source>
        <translation>此练习的场景中需要一行“entry:”。</translation>
    </message>
    <message>
        <source>The scene of an exercise cannot “move:” an entry.</source>
        <translation>练习的场景不能用“move:”变动参数。</translation>
    </message>
    <message>
        <source>This exercise needs a whole instance, but its scene gives no state to %1.</source>
        <translation>此练习需要完整的实例，但其场景没有为 %1 指定状态。</translation>
    </message>
    <message>
        <source>An exercise starts with its task, such as “select: pi”.</source>
        <translation>练习须以任务开头，如“select: pi”。</translation>
    </message>
    <message>
        <source>These are answers to another lesson, “%1”.</source>
        <translation>这些是另一门课程“%1”的答案。</translation>
    </message>
    <message>
        <source>“%1” has changed since it was answered.</source>
        <translation>“%1”在作答之后已有改动。</translation>
    </message>
    <message>
        <source>The answer to “%1” cannot be read.</source>
        <translation>无法读取“%1”的答案。</translation>
    </message>
    <message>
        <source>The answer to “%1” could not be judged, and has no points yet.</source>
        <translation>无法评判“%1”的答案，暂不计分。</translation>
    </message>
    <message>
        <source>The lesson has no exercise “%1”.</source>
        <translation>课程中没有练习“%1”。</translation>
    </message>
    <message>
        <source>This lesson works on the project that is open, but there is none.</source>
        <translation>此课程使用当前打开的项目，但现在没有打开项目。</translation>
    </message>
    <message>
        <source>“%1” is outside the lesson’s folder, and a lesson reads nothing from elsewhere.</source>
        <translation>“%1”不在课程所在的文件夹内，而课程不会读取别处的文件。</translation>
    </message>
    <message>
        <source>There is no file “%1” in the lesson’s folder.</source>
        <translation>课程所在的文件夹中没有文件“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>A lesson cannot hold links, and a picture needs a line of its own. Write an address as plain text.</source>
        <translation>课程不能含有链接，图片须单独占一行。网址请写成纯文本。</translation>
    </message>
    <message>
        <source>This block belongs to a step. Put a line “## Step” before it.</source>
        <translation>此块须属于某个步骤。请在它前面加一行“## 步骤”。</translation>
    </message>
    <message>
        <source>A step can have one exercise, before the “---” that starts its answer.</source>
        <translation>每个步骤只能有一道练习，且须放在标志答案开始的“---”之前。</translation>
    </message>
    <message>
        <source>An earlier exercise has this title too. Answers are saved under it, so each needs its own.</source>
        <translation>前面已有同名的练习。答案按标题保存，因此各练习的标题不能相同。</translation>
    </message>
    <message>
        <source>This network has no class yet. Put a line “class: VARIABLE” before this one.</source>
        <translation>此网络还没有类变量。请在此行之前加一行“class: 变量”。</translation>
    </message>
    <message>
        <source>The chances for &quot;%1&quot; = &quot;%2&quot; sum to more than 1.</source>
        <translation>“%1”=“%2”的各概率之和超过 1。</translation>
    </message>
    <message>
        <source>The chances for the leak sum to more than 1.</source>
        <translation>泄漏项的各概率之和超过 1。</translation>
    </message>
    <message>
        <source>increasing or mixed</source>
        <translation>递增或有增有减</translation>
    </message>
    <message>
        <source>decreasing or irrelevant</source>
        <translation>递减或无关</translation>
    </message>
    <message>
        <source>decreasing or mixed</source>
        <translation>递减或有增有减</translation>
    </message>
    <message>
        <source>increasing or irrelevant</source>
        <translation>递增或无关</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a PNG or JPEG picture.</source>
        <translation>无法将“%1”读取为 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 pictures.</source>
        <translation>一门课程最多可有 %1 张图片。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>One hidden variable splits off three clusters of features in turn, after Figure 5 of the 2019 paper.</source>
        <translation>一个隐变量依次分割出三簇特征。仿照 2019 年论文的图 5。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Every other hidden variable splits the features into left and right. A small ladder, after Figure 5 of the 2019 paper.</source>
        <translation>偶数编号的隐变量把特征分割成左右两部分。一个小型梯子网络，仿照 2019 年论文的图 5。</translation>
    </message>
    <message>
        <source>Phishing</source>
        <translation>钓鱼邮件</translation>
    </message>
    <message>
        <source>Why was this mail stopped? An invented filter with 72 signs, too many for a whole diagram, and still explained exactly.</source>
        <translation>这封邮件为何被拦截？一个虚构的过滤器，有 72 种迹象，多到画不出完整的决策图，却仍能精确解释。</translation>
    </message>
    <message>
        <source>Expected a whole number from 0 to %1.</source>
        <translation>此处应为 0 到 %1 的整数。</translation>
    </message>
    <message>
        <source>No instance is of this kind, so this exercise has no answer.</source>
        <translation>没有这样的实例，因此此练习没有答案。</translation>
    </message>
    <message>
        <source>No value of this entry changes the decision, so this exercise has no answer.</source>
        <translation>此参数取任何值都不会改变决策，因此此练习没有答案。</translation>
    </message>
    <message>
        <source>The window does not hold this exercise’s network. Press Reset to open it.</source>
        <translation>窗口中不是此练习的网络。请按“重置”打开。</translation>
    </message>
    <message>
        <source>Learning needs at least 2 intervals, and a smoothing of 0 or more.</source>
        <translation>学习至少需要 2 个区间，且平滑值不能小于 0。</translation>
    </message>
    <message>
        <source>Line %1 was taken for the header, but may be a case. If it is one, set the header rows to none.</source>
        <translation>第 %1 行被当作表头，但它也可能是一个样本。如果是样本，请将表头行数设为无。</translation>
    </message>
    <message>
        <source>A focus must hold each feature in one of its states, or leave it open.</source>
        <translation>聚焦时，每个特征要么固定在它的某个状态，要么保持未定。</translation>
    </message>
    <message>
        <source>This lesson is not in UTF-8, and a new step would spoil it. Save it as UTF-8 in your editor first.</source>
        <translation>此课程不是 UTF-8 编码，添加步骤会损坏它。请先在编辑器中将其另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This lesson is not in UTF-8, so some of its letters may be wrong. Save it as UTF-8 in your editor.</source>
        <translation>此课程不是 UTF-8 编码，部分文字可能显示有误。请在编辑器中将其另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::About</name>
    <message>
        <source>Shows why a Bayesian network classifier decides as it does.</source>
        <translation>展示贝叶斯网络分类器为何作出这样的决策。（中文界面和课程由 AI 模型翻译。）</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>About Oddscope</source>
        <translation>关于 Oddscope</translation>
    </message>
    <message>
        <source>Oddscope’s own code is under the MIT licence, which follows below. This program includes QCustomPlot, and is therefore distributed under the terms of the GNU General Public License, version 3. It comes with no warranty. Graphviz runs in a separate program.</source>
        <translation>Oddscope 自身的代码采用 MIT 许可证，全文见下。本程序包含 QCustomPlot，因此按 GNU 通用公共许可证第 3 版的条款分发，不提供任何担保。Graphviz 在独立的程序中运行。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AddStepDialog</name>
    <message>
        <source>Lesson file</source>
        <translation>课程文件</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>步骤的标题</translation>
    </message>
    <message>
        <source>The words of this step</source>
        <translation>此步骤的正文</translation>
    </message>
    <message>
        <source>Add This View as a Step</source>
        <translation>将此视图添加为步骤</translation>
    </message>
    <message>
        <source>What should the learner notice here?</source>
        <translation>学习者在这里应注意什么？</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Start a new lesson file</source>
        <translation>新建课程文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a lesson file</source>
        <translation>选择课程文件</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Add the Step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>The step goes to the end of the lesson, and will set the window up as it is now.</source>
        <translation>此步骤将加在课程末尾，并会把窗口设置成现在的样子。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Choose a lesson file, or start a new one.</source>
        <translation>请选择课程文件，或新建一个。</translation>
    </message>
    <message>
        <source>Added step %1 to %2.</source>
        <translation>已将第 %1 步添加到 %2。</translation>
    </message>
    <message>
        <source>Added step %1 to %2, and saved its network as %3.</source>
        <translation>已将第 %1 步添加到 %2，其网络已保存为 %3。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AlgorithmPage</name>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The classifier has no features, so there are no blocks.</source>
        <translation>分类器没有特征，因此没有分块。</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The algorithm is best followed on a small classifier, such as the example Ladder. This one is large (its block order has width %1), so a run may take much time and memory.</source>
        <translation>最好在小型分类器上跟踪该算法，例如示例“梯子”。当前分类器较大（其分块顺序的宽度为 %1），因此运行可能耗费大量时间和内存。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AlgorithmWorkspace</name>
    <message>
        <source>Parts of the algorithm</source>
        <translation>算法的各部分</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AliasDialog</name>
    <message>
        <source>Match Texts to States</source>
        <translation>将文本对应到状态</translation>
    </message>
    <message>
        <source>Texts that are no state</source>
        <translation>不是状态的文本</translation>
    </message>
    <message>
        <source>Say which state a text stands for. That holds for its whole column, and is saved with the project. The table&apos;s file is not changed.</source>
        <translation>请指定文本代表哪个状态。这对整列有效，并随项目保存。表格文件不会改动。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>代表</translation>
    </message>
    <message>
        <source>Every text in the table is a state.</source>
        <translation>表格中的所有文本都是状态。</translation>
    </message>
    <message>
        <source>Only the %1 commonest texts are listed.</source>
        <translation>仅列出最常见的 %1 种文本。</translation>
    </message>
    <message>
        <source>What “%1” stands for in %2</source>
        <translation>“%1”在 %2 中代表什么</translation>
    </message>
    <message>
        <source>(no state)</source>
        <translation>（无对应状态）</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Application</name>
    <message>
        <source>The window was still busy after ten minutes.</source>
        <translation>十分钟后窗口仍处于忙碌状态。</translation>
    </message>
    <message>
        <source>Cannot write a picture to %1.</source>
        <translation>无法将图片写入 %1。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BackgroundExport</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>未写入 %1。</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Banner</name>
    <message>
        <source>Close this notice</source>
        <translation>关闭此通知</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BaselineRow</name>
    <message>
        <source>Baselines</source>
        <translation>基准状态</translation>
    </message>
    <message>
        <source>Show and change the baselines</source>
        <translation>显示和更改基准状态</translation>
    </message>
    <message>
        <source>Each feature’s first state.</source>
        <translation>各特征的第一个状态。</translation>
    </message>
    <message>
        <source>Each feature’s last state.</source>
        <translation>各特征的最后一个状态。</translation>
    </message>
    <message numerus="yes">
        <source>First states, with %n changed.</source>
        <translation>
            <numerusform>取第一个状态，其中 %n 个已更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last states, with %n changed.</source>
        <translation>
            <numerusform>取最后一个状态，其中 %n 个已更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Use the Default Baselines</source>
        <translation>使用默认基准状态</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Change a Baseline</source>
        <translation>更改基准状态</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BiasPanel</name>
    <message>
        <source>Bias</source>
        <translation>偏见</translation>
    </message>
    <message>
        <source>Tick the features that must not decide. A decision is biased if changing only those can change it.</source>
        <translation>勾选不应左右决策的特征。如果只改变这些特征就能改变某个决策，该决策就存在偏见。</translation>
    </message>
    <message>
        <source>Protected features</source>
        <translation>受保护特征</translation>
    </message>
    <message>
        <source>Bias of the classifier</source>
        <translation>分类器的偏见</translation>
    </message>
    <message>
        <source>Bias of the present decision</source>
        <translation>当前决策的偏见</translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>The decision on the present instance</source>
        <translation>对当前实例的决策</translation>
    </message>
    <message>
        <source>Change Protected Features</source>
        <translation>更改受保护特征</translation>
    </message>
    <message>
        <source>Biased: the protected features alone change some decisions.</source>
        <translation>存在偏见：仅凭受保护特征就能改变某些决策。</translation>
    </message>
    <message>
        <source>Not biased: the protected features alone never change a decision.</source>
        <translation>没有偏见：仅凭受保护特征不会改变任何决策。</translation>
    </message>
    <message>
        <source>Biased: the protected features alone turn “%1” into “%2”.</source>
        <translation>存在偏见：仅凭受保护特征就能使“%1”变为“%2”。</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision.</source>
        <translation>此实例不可能出现，因此没有决策。</translation>
    </message>
    <message>
        <source>Not biased: it is “%1” whatever the protected features are.</source>
        <translation>没有偏见：无论受保护特征取何状态，决策都为“%1”。</translation>
    </message>
    <message>
        <source>Not known: the search has neither found a counterexample nor ruled one out.</source>
        <translation>未知：搜索既未找到反例，也未能排除反例。</translation>
    </message>
    <message>
        <source>Protected: %1.</source>
        <translation>受保护：%1。</translation>
    </message>
    <message>
        <source>This needs a state for every feature. Choose them in Explain, or click a row in Cases.</source>
        <translation>这需要每个特征都有状态。请在“解释”中选择，或在“样本”中单击一行。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BlockWords</name>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BlocksPanel</name>
    <message>
        <source>Blocks</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>There is no diagram yet.</source>
        <translation>还没有决策图。</translation>
    </message>
    <message>
        <source>The diagram has %1.</source>
        <translation>决策图有 %1 个节点。</translation>
    </message>
    <message>
        <source>Put in Block Order</source>
        <translation>按分块顺序排列</translation>
    </message>
    <message>
        <source>The block order has width w = %1. That bounds the diagram to a small multiple of 2ʷ = %2 nodes.</source>
        <translation>分块顺序的宽度为 w = %1。因此决策图的节点数至多为 2ʷ = %2 的若干倍（倍数较小）。</translation>
    </message>
    <message>
        <source>The Subclassifier and Interval tabs show what is left on entering the chosen block.</source>
        <translation>“子分类器”和“区间”选项卡显示进入所选块时还剩下什么。</translation>
    </message>
    <message>
        <source>The diagram shows no blocks.</source>
        <translation>决策图中没有显示分块。</translation>
    </message>
    <message>
        <source>Compile by Blocks</source>
        <translation>分块编译</translation>
    </message>
    <message>
        <source>H before it</source>
        <translation>之前的 H</translation>
    </message>
    <message>
        <source>A thick outline marks an H, which splits the blocks that it names from the earlier ones.</source>
        <translation>粗边框标出各个 H，它把所标注的块与之前的块分割开。</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>块 %1 之前</translation>
    </message>
    <message>
        <source>before %1–%2</source>
        <translation>块 %1–%2 之前</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CacheStrip</name>
    <message>
        <source>Cached intervals</source>
        <translation>缓存的区间</translation>
    </message>
    <message>
        <source>Each edge between two blocks has a cache.</source>
        <translation>两个块之间的每条边都有一个缓存。</translation>
    </message>
    <message>
        <source>This edge has no cache.</source>
        <translation>这条边没有缓存。</translation>
    </message>
    <message>
        <source>sign “%1”</source>
        <translation>符号“%1”</translation>
    </message>
    <message>
        <source>no sign</source>
        <translation>无符号</translation>
    </message>
    <message numerus="yes">
        <source>The cache after block %L1, %2: %n interval(s)</source>
        <translation>
            <numerusform>块 %L1 之后的缓存，%2：%n 个区间</numerusform>
        </translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <translation>命中：%1</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>新增：%1</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CalibrationView</name>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Open a table with a column for the class, to see whether the probabilities come true as often as they say.</source>
        <translation>打开含有类别列的表格，即可查看预测的概率与实际发生的频率是否相符。</translation>
    </message>
    <message>
        <source>Probability of the positive class</source>
        <translation>正类的概率</translation>
    </message>
    <message>
        <source>Probability of the decision</source>
        <translation>决策的概率</translation>
    </message>
    <message>
        <source>Came true</source>
        <translation>实际发生率</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Probabilities on the diagonal come true as often as they say; larger dots have more cases. These miss it by %1 on average. The Brier score is %2.</source>
        <translation>对角线上的概率与实际发生率相符；点越大，样本越多。这些点平均偏离 %1。Brier 分数为 %2。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseControls</name>
    <message>
        <source>The case of Table 1</source>
        <translation>表 1 中的情形</translation>
    </message>
    <message>
        <source>The level above which a sensitivity value counts as high</source>
        <translation>灵敏度值超过此界限即视为高</translation>
    </message>
    <message>
        <source>The entry is a feature’s, for its observed state or another, or a class prior. It is compatible when the target agrees with its class states.</source>
        <translation>参数可以是特征的参数（对应其观测状态或其他状态），也可以是类先验。目标与参数的类状态一致时，称为相容。</translation>
    </message>
    <message>
        <source>Level that counts as high</source>
        <translation>高值的界限</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseList</name>
    <message>
        <source>Classified cases</source>
        <translation>已分类的样本</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseModel</name>
    <message>
        <source>depends on what is unobserved</source>
        <translation>取决于未观测的特征</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s): %1</source>
        <translation>
            <numerusform>%n 个特征：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>every instance gets this decision</source>
        <translation>所有实例都得到此决策</translation>
    </message>
    <message>
        <source>The network gives this case probability zero, so it has no decision.</source>
        <translation>此样本在网络中的概率为零，因此没有决策。</translation>
    </message>
    <message>
        <source>The observed features give %1, but the unobserved ones could still change that.</source>
        <translation>已观测的特征给出 %1，但未观测的特征仍可能改变这一结果。</translation>
    </message>
    <message>
        <source>There may be a shorter reason.</source>
        <translation>可能还有更短的理由。</translation>
    </message>
    <message>
        <source>⚠ error</source>
        <translation>⚠ 错误</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 is not a feature.</source>
        <translation>%1 不是特征。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Where the case is in the file.</source>
        <translation>样本在文件中的位置。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>What the classifier decides, given the observed features.</source>
        <translation>给定已观测特征时，分类器作出的决策。</translation>
    </message>
    <message>
        <source>True Class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>The class that the table gives.</source>
        <translation>表格给出的类别。</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>The probability of the decision, given the observed features.</source>
        <translation>给定已观测特征时，该决策的概率。</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>鲁棒性</translation>
    </message>
    <message>
        <source>The fewest features that must change to get another decision. It is 0 where the unobserved ones could do that. Click to see the least robust cases first.</source>
        <translation>要得到另一决策至少须改变的特征个数。若未观测的特征就能改变决策，则为 0。单击可将鲁棒性最低的样本排在最前。</translation>
    </message>
    <message>
        <source>Shortest Reason</source>
        <translation>最短理由</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 至 %L2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>at least %L1</source>
        <translation>至少 %L1</translation>
    </message>
    <message numerus="yes">
        <source>at most %n feature(s): %1</source>
        <translation>
            <numerusform>至多 %n 个特征：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision is %1. Its reason is being worked out…</source>
        <translation>决策为 %1。正在求其理由…</translation>
    </message>
    <message>
        <source>The observed features give %1. Whether the unobserved ones could change that is not known yet; Explain searches for longer.</source>
        <translation>已观测的特征给出 %1。尚不知道未观测的特征能否改变它；“解释”会搜索更久。</translation>
    </message>
    <message>
        <source>This reason is proven, but may have features to spare; Explain searches for longer.</source>
        <translation>此理由已被证明，但可能含有多余的特征；“解释”会搜索更久。</translation>
    </message>
    <message>
        <source>The fewest features that guarantee the decision. Their cells are in bold. “At most” marks a guarantee that is not proven to be the shortest.</source>
        <translation>能保证此决策的最少特征。相应的单元格以粗体显示。“至多”表示该保证尚未被证明为最短。</translation>
    </message>
    <message>
        <source>The probability of the positive class, which is compared with the threshold.</source>
        <translation>正类的概率，用于与阈值比较。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseRiskView</name>
    <message>
        <source>How far each entry moves</source>
        <translation>各参数的变动幅度</translation>
    </message>
    <message>
        <source>Entries and the decisions that they change</source>
        <translation>参数及其改变的决策</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Entries that sway a table of cases</source>
        <translation>左右样本表决策的参数</translation>
    </message>
    <message>
        <source>by %1 either way</source>
        <translation>上下各 %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Move each entry</source>
        <translation>各参数变动</translation>
    </message>
    <message>
        <source>Open a table of cases to see how many of its decisions a small error in each entry would change.</source>
        <translation>打开样本表，即可查看每个参数的小误差会改变其中多少个决策。</translation>
    </message>
    <message>
        <source>Open Table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>No such error in a single entry changes any of the %1 decisions of %2.</source>
        <translation>单个参数的这种误差不会改变 %2 的 %1 个决策中的任何一个。</translation>
    </message>
    <message>
        <source>The counts are of the %1 decisions of %2. Entries that change some: %3.</source>
        <translation>统计范围是 %2 的 %1 个决策。会改变决策的参数：%3 个。</translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>仅列出前 %L1 个。</translation>
    </message>
    <message>
        <source>Rows left out: %L1 with errors, %L2 impossible.</source>
        <translation>已略去的行：%L1 行有错误，%L2 行不可能出现。</translation>
    </message>
    <message>
        <source>Study a Case That Changes (Line %1)</source>
        <translation>研究一个受影响的样本（第 %1 行）</translation>
    </message>
    <message>
        <source>Study a Case That Changes</source>
        <translation>研究一个受影响的样本</translation>
    </message>
    <message>
        <source>Rows changed
if lowered</source>
        <translation>调低时
改变的行数</translation>
    </message>
    <message>
        <source>Rows changed
if raised</source>
        <translation>调高时
改变的行数</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CasesPanel</name>
    <message>
        <source>Notes on the table</source>
        <translation>关于表格的提示</translation>
    </message>
    <message>
        <source>Share of the cases classified</source>
        <translation>已分类样本的占比</translation>
    </message>
    <message>
        <source>Show All Rows</source>
        <translation>显示所有行</translation>
    </message>
    <message>
        <source>Classified Cases…</source>
        <translation>已分类的样本…</translation>
    </message>
    <message>
        <source>Table of cases</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>Open Table…</source>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Open a Table of Cases</source>
        <translation>打开样本表</translation>
    </message>
    <message>
        <source>There is no classifier yet. Learn one from a table of cases, or open a network.</source>
        <translation>还没有分类器。请从样本表学习一个，或打开一个网络。</translation>
    </message>
    <message>
        <source>Learn from a Table…</source>
        <translation>从样本表学习…</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>正在分类…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with errors. The first is on line %1: %2</source>
        <translation>
            <numerusform>%n 行有错误。第一处在第 %1 行：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Show These Rows</source>
        <translation>显示这些行</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln case(s)</source>
        <translation>
            <numerusform>%1：%Ln 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln case(s)</source>
        <translation>
            <numerusform>%1：%2 个样本，共 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 classified</source>
        <translation>%1 分类结果</translation>
    </message>
    <message>
        <source>Export Classified Cases</source>
        <translation>导出已分类的样本</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Some rows have no reason. %1</source>
        <translation>有些行没有理由。%1</translation>
    </message>
    <message>
        <source>Reasons: %p%</source>
        <translation>理由：%p%</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>拟合…</translation>
    </message>
    <message>
        <source>Fit the network&apos;s tables to these cases.</source>
        <translation>用这些样本拟合网络的概率表。</translation>
    </message>
    <message>
        <source>Match Texts…</source>
        <translation>对应文本…</translation>
    </message>
    <message>
        <source>Say which state a text in the table stands for</source>
        <translation>指定表格中的文本代表哪个状态</translation>
    </message>
    <message>
        <source>Match Texts to States</source>
        <translation>将文本对应到状态</translation>
    </message>
    <message>
        <source>Open a CSV file, an Excel workbook or an ARFF file, or drop one here. It needs a row for each case and a column for each feature. With a column for the class you also get the accuracy.</source>
        <translation>请打开 CSV 文件、Excel 工作簿或 ARFF 文件，或将其拖放到此处。文件须每行一个样本，每列一个特征。若含有类别列，还可得到准确率。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CasesWorkspace</name>
    <message>
        <source>Threshold and calibration</source>
        <translation>阈值和校准</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CheckPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation>检查进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel the check</source>
        <translation>取消检查</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>That is out of reach for this classifier, and a focus does not serve. Properties, Rules and Bias work without it.</source>
        <translation>对此分类器而言这无法做到，聚焦图也代替不了。“性质”“规则”和“偏见”不需要它。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ChosenCase</name>
    <message>
        <source>The chosen case</source>
        <translation>所选样本</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Show this case in the Explain workspace.</source>
        <translation>在“解释”工作区中显示此样本。</translation>
    </message>
    <message>
        <source>Click a row to make it the instance, or a heading to sort by it.</source>
        <translation>单击一行可将其设为当前实例，单击表头可按该列排序。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ClassBox</name>
    <message>
        <source>Class variable</source>
        <translation>类变量</translation>
    </message>
    <message>
        <source>Type a name…</source>
        <translation>输入名称…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ClassifierPanel</name>
    <message>
        <source>Rule</source>
        <translation>决策规则</translation>
    </message>
    <message>
        <source>Positive state</source>
        <translation>正类状态</translation>
    </message>
    <message>
        <source>Method of compiling</source>
        <translation>编译方法</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Most probable class</source>
        <translation>最可能的类别</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Blocks (2019 paper)</source>
        <translation>分块（2019 年论文）</translation>
    </message>
    <message>
        <source>Both methods give the same decisions. The automatic one is faster.</source>
        <translation>两种方法得到的决策相同。自动方法更快。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类变量</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Features and their order</source>
        <translation>特征及其顺序</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Choose the Positive State</source>
        <translation>选择正类状态</translation>
    </message>
    <message>
        <source>Once the network has variables, choose its class and its features here.</source>
        <translation>网络中有了变量后，可在此选择类变量和特征。</translation>
    </message>
    <message>
        <source>Add another class variable</source>
        <translation>再添加一个类变量</translation>
    </message>
    <message>
        <source>Remove this class variable</source>
        <translation>移除这个类变量</translation>
    </message>
    <message>
        <source>Choose the Class</source>
        <translation>选择类变量</translation>
    </message>
    <message>
        <source>Choose the Rule</source>
        <translation>选择决策规则</translation>
    </message>
    <message>
        <source>Show suggested classifiers</source>
        <translation>显示推荐的分类器</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>another class variable</comment>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ColumnPreview</name>
    <message>
        <source>class</source>
        <translation>类变量</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>略去：%1</translation>
    </message>
    <message>
        <source>Columns of the table</source>
        <translation>表格的各列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First Values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ColumnTools</name>
    <message>
        <source>Cut by &amp;hand at</source>
        <translation>手动分界点(&amp;H)</translation>
    </message>
    <message>
        <source>Cuts of the selected column</source>
        <translation>所选列的分界点</translation>
    </message>
    <message>
        <source>such as 18; 40; 65</source>
        <translation>如 18; 40; 65</translation>
    </message>
    <message>
        <source>Do Not &amp;Predict</source>
        <translation>不预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Predict Too</source>
        <translation>一并预测(&amp;P)</translation>
    </message>
    <message>
        <source>Its numbers run from %1 to %2.</source>
        <translation>其数值范围是 %1 到 %2。</translation>
    </message>
    <message>
        <source>Select columns in the list first.</source>
        <translation>请先在列表中选择列。</translation>
    </message>
    <message>
        <source>⚠ Not taken. Type numbers with semicolons between them.</source>
        <translation>⚠ 未采用。请输入数字，以半角分号分隔。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Find the instances on which another classifier with the same features decides differently.</source>
        <translation>找出特征相同的另一分类器在哪些实例上作出不同的决策。</translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The other threshold</source>
        <translation>另一阈值</translation>
    </message>
    <message>
        <source>Keep This Diagram</source>
        <translation>暂存此决策图</translation>
    </message>
    <message>
        <source>Keep this diagram</source>
        <translation>暂存此决策图</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Result of the comparison</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>Decisions that differ</source>
        <translation>不同的决策</translation>
    </message>
    <message>
        <source>With another threshold</source>
        <translation>与另一阈值比较</translation>
    </message>
    <message>
        <source>With the diagram before the last edit</source>
        <translation>与上次编辑前的决策图比较</translation>
    </message>
    <message>
        <source>With a kept diagram</source>
        <translation>与暂存的决策图比较</translation>
    </message>
    <message>
        <source>With a file</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>The other is “%1” as it was kept at %2.</source>
        <translation>比较对象是 %2 暂存的“%1”。</translation>
    </message>
    <message>
        <source>Networks and projects</source>
        <translation>网络和项目</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>与文件比较</translation>
    </message>
    <message>
        <source>The present threshold is %1.</source>
        <translation>当前阈值为 %1。</translation>
    </message>
    <message>
        <source>This classifier picks the most probable class, so it has no threshold. Choose something else to compare with.</source>
        <translation>此分类器选择最可能的类别，因此没有阈值。请选择其他比较对象。</translation>
    </message>
    <message>
        <source>Change a table or the threshold, and compile again.</source>
        <translation>请更改概率表或阈值，然后重新编译。</translation>
    </message>
    <message>
        <source>Keep this diagram, then edit the network or open another one.</source>
        <translation>请先暂存此决策图，再编辑网络或打开另一个网络。</translation>
    </message>
    <message>
        <source>Choose a project, or a network to be given the present roles and rule.</source>
        <translation>请选择一个项目，或选择一个网络（将沿用当前的角色和决策规则）。</translation>
    </message>
    <message>
        <source>The other is %1.</source>
        <translation>比较对象是 %1。</translation>
    </message>
    <message>
        <source>The same: the two agree on every instance.</source>
        <translation>相同：两者在每个实例上都一致。</translation>
    </message>
    <message>
        <source>They differ on %1 of %2 instances (%3). In the present network that has probability %4.</source>
        <translation>两者在 %2 个实例中的 %1 个上不同（%3）。在当前网络中，这些实例的概率为 %4。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Only the %1 commonest kinds of change are listed.</source>
        <translation>仅列出最常见的 %1 种变化。</translation>
    </message>
    <message>
        <source>example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A comparison counts all instances, so it needs the whole diagram.</source>
        <translation>比较要统计所有实例，因此需要完整的决策图。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CompileStatus</name>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Reordering the diagram…</source>
        <translation>正在重排决策图…</translation>
    </message>
    <message>
        <source>Looking for a smaller diagram…</source>
        <translation>正在寻找更小的决策图…</translation>
    </message>
    <message>
        <source>Not compiled yet</source>
        <translation>尚未编译</translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln 个特征</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>compiled in %1</source>
        <translation>编译用时 %1</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>follows your edits</source>
        <translation>随编辑更新</translation>
    </message>
    <message>
        <source>Posteriors and the diagram show a preview: a table entry is being tried out.</source>
        <translation>后验概率和决策图显示的是预览：正在试调一个概率表参数。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Change a Table Entry</source>
        <translation>更改概率表参数</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Out of date: the classifier has changed since this diagram was compiled.</source>
        <translation>已过期：此决策图编译之后，分类器已有改动。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Feature(s) and Compile</source>
        <translation>
            <numerusform>去掉 %n 个特征并编译</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Feature(s)</source>
        <translation>
            <numerusform>去掉 %n 个特征</numerusform>
        </translation>
    </message>
    <message>
        <source>too large for a whole diagram</source>
        <translation>过大，无法生成完整的决策图</translation>
    </message>
    <message>
        <source>a focus follows the instance</source>
        <translation>聚焦图随实例更新</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Confidence</name>
    <message>
        <source>Confidence in per cent</source>
        <translation>置信度（百分比）</translation>
    </message>
    <message>
        <source>How sure you want to be. It holds for the probable reason, and for when to stop testing.</source>
        <translation>您希望有多大把握。它用于概率理由，也用于判断何时可以停止检查。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ConfusionView</name>
    <message>
        <source>Cases by true class and decision</source>
        <translation>按真实类别和决策统计的样本数</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Accuracy on this table: %1</source>
        <translation>在此表上的准确率：%1</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Show Mistakes (%1)</source>
        <translation>显示错分样本（%1）</translation>
    </message>
    <message>
        <source>True Class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>A column for each decision. Click a number to see its cases.</source>
        <translation>每列对应一种决策。单击数字可查看相应的样本。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>There are too many classes for a confusion matrix.</source>
        <translation>类别过多，无法显示混淆矩阵。</translation>
    </message>
    <message>
        <source>With a column for the class, this is a confusion matrix.</source>
        <translation>若含有类别列，这里将显示混淆矩阵。</translation>
    </message>
    <message>
        <source>Enter shows the cases behind a number.</source>
        <translation>按 Enter 显示数字对应的样本。</translation>
    </message>
    <message>
        <source>True class %1, decision %2: %3</source>
        <translation>真实类别 %1，决策 %2：%3</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评估指标</translation>
    </message>
    <message>
        <source>No better than always guessing the commonest class, which gets %1.</source>
        <translation>并不优于总是猜最常见的类别（准确率 %1）。</translation>
    </message>
    <message>
        <source>Sensitivity %1 · Specificity %2 · ROC area %3</source>
        <translation>敏感度 %1 · 特异度 %2 · ROC 面积 %3</translation>
    </message>
    <message>
        <source>Of the cases of this class, the share that get it.</source>
        <translation>此类别的样本中，被判为此类别的比例。</translation>
    </message>
    <message>
        <source>Of the cases that get this class, the share that have it.</source>
        <translation>被判为此类别的样本中，确属此类别的比例。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>A column for each decision, numbered as the rows are. Click a number to see its cases.</source>
        <translation>每列对应一种决策，编号与行相同。单击数字可查看相应的样本。</translation>
    </message>
    <message>
        <source>If the classifier was learned from this table, new cases are likely to fare worse.</source>
        <translation>如果分类器是从此表学习的，它在新样本上的效果很可能较差。</translation>
    </message>
    <message>
        <source>Each class variable alone, in the order of a decision&apos;s parts: %1</source>
        <translation>单看各类变量（按它们在决策中的顺序）：%1</translation>
    </message>
    <message>
        <source>The positive class is “%1”. Sensitivity is the share of the positive cases that are found, and specificity that of the negative ones. The ROC area is 0.5 for guessing and 1 at best, whatever the threshold.</source>
        <translation>正类为“%1”。敏感度是正类样本中被正确识别的比例，特异度是负类样本中被正确识别的比例。ROC 面积与阈值无关，随机猜测时为 0.5，最好为 1。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ConstantNotice</name>
    <message>
        <source>Change the Threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>Use This Threshold</source>
        <translation>使用此阈值</translation>
    </message>
    <message>
        <source>This classifier always decides “%1”.</source>
        <translation>此分类器的决策总是“%1”。</translation>
    </message>
    <message>
        <source>This classifier gave every sampled instance the same decision.</source>
        <translation>此分类器对抽到的所有实例都给出了相同的决策。</translation>
    </message>
    <message>
        <source>Try other features, or another class.</source>
        <translation>请试试其他特征或其他类变量。</translation>
    </message>
    <message>
        <source>With a threshold of %1 on “%2”, the features matter.</source>
        <translation>若将“%2”的阈值设为 %1，特征就会起作用。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CostDialog</name>
    <message>
        <source>Threshold by Costs</source>
        <translation>按成本确定阈值</translation>
    </message>
    <message>
        <source>&amp;Set the Threshold</source>
        <translation>设置阈值(&amp;S)</translation>
    </message>
    <message>
        <source>Cost of a false &amp;positive (a false alarm)</source>
        <translation>假正例（误报）的成本(&amp;P)</translation>
    </message>
    <message>
        <source>Cost of a false &amp;negative (a miss)</source>
        <translation>假负例（漏报）的成本(&amp;N)</translation>
    </message>
    <message>
        <source>%1: the cheapest if the probabilities are right</source>
        <translation>%1：概率准确时成本最低</translation>
    </message>
    <message>
        <source>%1: the cheapest on this table</source>
        <translation>%1：在此表上成本最低</translation>
    </message>
    <message>
        <source>On this table that costs %1 for each case. The present threshold costs %2.</source>
        <translation>在此表上，每个样本的成本为 %1。当前阈值的成本为 %2。</translation>
    </message>
    <message>
        <source>Cost of a false positive</source>
        <translation>假正例的成本</translation>
    </message>
    <message>
        <source>Cost of a false negative</source>
        <translation>假负例的成本</translation>
    </message>
    <message>
        <source>The positive class is “%1”. Only the ratio of the two costs matters.</source>
        <translation>正类为“%1”。只有两项成本之比起作用。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DecisionSummary</name>
    <message>
        <source>Posterior and completions of each decision</source>
        <translation>各决策的后验概率和补全数</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全数</translation>
    </message>
    <message>
        <source>How many ways of filling in the unobserved features end in this decision. It is a count, not a probability.</source>
        <translation>补全未观测特征的各种方式中，有多少种得到此决策。这是计数，不是概率。</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>The network gives these states a probability of zero.</source>
        <translation>这些状态在网络中的概率为零。</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>正在分类…</translation>
    </message>
    <message>
        <source>Every possible instance gets this decision.</source>
        <translation>所有可能的实例都得到此决策。</translation>
    </message>
    <message>
        <source>Guaranteed, whatever the unobserved features turn out to be.</source>
        <translation>决策已有保证，无论未观测的特征取何状态。</translation>
    </message>
    <message>
        <source>No completion of these states is possible.</source>
        <translation>这些状态的任何补全都不可能出现。</translation>
    </message>
    <message numerus="yes">
        <source>The unobserved features can still lead to %n decisions.</source>
        <translation>
            <numerusform>未观测的特征仍可能导致 %n 种决策。</numerusform>
        </translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>仍在搜索…</translation>
    </message>
    <message>
        <source>Not settled.</source>
        <translation>尚无定论。</translation>
    </message>
    <message>
        <source>Working out how robust this is…</source>
        <translation>正在计算鲁棒性…</translation>
    </message>
    <message>
        <source>Checking whether the unobserved features can still change the decision…</source>
        <translation>正在检查未观测的特征是否仍能改变决策…</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>未观测的特征能否改变决策尚不清楚。</translation>
    </message>
    <message>
        <source>The unobserved features can still lead to several decisions.</source>
        <translation>未观测的特征仍可能导致多种决策。</translation>
    </message>
    <message>
        <source>Changing a single feature can flip it (robustness 1).</source>
        <translation>改变一个特征就能使它翻转（鲁棒性为 1）。</translation>
    </message>
    <message>
        <source>It takes %1 changed features to flip it (robustness %1).</source>
        <translation>须改变 %1 个特征才能使它翻转（鲁棒性为 %1）。</translation>
    </message>
    <message>
        <source>No flip was found (robustness at least %1).</source>
        <translation>未找到能使它翻转的改变（鲁棒性至少为 %1）。</translation>
    </message>
    <message>
        <source>It takes %1 to %2 changes to flip it (robustness).</source>
        <translation>须作 %1 至 %2 处改变才能使它翻转（鲁棒性）。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The probability of the class, given the observed features (the posterior).</source>
        <translation>给定已观测特征时该类别的概率（后验概率）。</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>目前为 %1</translation>
    </message>
    <message>
        <source>Decision:</source>
        <translation>决策：</translation>
    </message>
    <message>
        <source>The decision on %1</source>
        <translation>对 %1 的决策</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DecisionSurface</name>
    <message>
        <source>Posterior of %1</source>
        <translation>%1 的后验概率</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Present values</source>
        <translation>当前取值</translation>
    </message>
    <message>
        <source>Decides %1</source>
        <translation>决策为 %1</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>The posterior of %1 over %2 and %3. It is %4 at their present values. The decisions that they can lead to: %5.</source>
        <translation>%1 的后验概率随 %2 和 %3 的变化。在当前值处为 %4。它们可能导致的决策：%5。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DiagramPanel</name>
    <message>
        <source>Ordered decision diagram (ODD)</source>
        <translation>有序决策图（ODD）</translation>
    </message>
    <message>
        <source>Notice about the diagram</source>
        <translation>关于决策图的通知</translation>
    </message>
    <message>
        <source>Size of the diagram</source>
        <translation>决策图的规模</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>决策图</translation>
    </message>
    <message>
        <source>Path %1 of %2</source>
        <translation>第 %1 条路径，共 %2 条</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Diagram tools</source>
        <translation>决策图工具</translation>
    </message>
    <message>
        <source>Previous Path</source>
        <translation>上一条路径</translation>
    </message>
    <message>
        <source>Next Path</source>
        <translation>下一条路径</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit the Diagram</source>
        <translation>使决策图适应窗口</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Unfold More</source>
        <translation>展开更多</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Fold Again</source>
        <translation>重新折叠</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Minimise the Diagram</source>
        <translation>精简决策图</translation>
    </message>
    <message>
        <source>Diagram as Picture…</source>
        <translation>决策图（图片）…</translation>
    </message>
    <message>
        <source>Diagram as Data or Code…</source>
        <translation>决策图（数据或代码）…</translation>
    </message>
    <message>
        <source>Use the arrow keys to walk the diagram.</source>
        <translation>可用方向键在决策图中移动。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Laying out the diagram…</source>
        <translation>正在布局决策图…</translation>
    </message>
    <message>
        <source>Show a Focus</source>
        <translation>显示聚焦图</translation>
    </message>
    <message>
        <source>Features of the Focus…</source>
        <translation>聚焦的特征…</translation>
    </message>
    <message>
        <source>Show the Whole Diagram</source>
        <translation>显示完整的决策图</translation>
    </message>
    <message>
        <source>Choose for Me</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>◂ Path</source>
        <translation>◂ 路径</translation>
    </message>
    <message>
        <source>Path ▸</source>
        <translation>路径 ▸</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln node(s)</source>
        <translation>
            <numerusform>%1 / %Ln 个节点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Document</name>
    <message>
        <source>Moving one feature at a time finds no smaller diagram.</source>
        <translation>每次移动一个特征，未能找到更小的决策图。</translation>
    </message>
    <message>
        <source>Minimise the Diagram</source>
        <translation>精简决策图</translation>
    </message>
    <message>
        <source>The network is empty.</source>
        <translation>网络为空。</translation>
    </message>
    <message>
        <source>Choose a class variable and its features.</source>
        <translation>请选择类变量及其特征。</translation>
    </message>
    <message>
        <source>The class variables have too many joint states. Choose fewer.</source>
        <translation>类变量的联合状态过多。请少选几个。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No possible completion of these findings was found.</source>
        <translation>未找到这些观测的任何可能的补全。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EdgeChooser</name>
    <message>
        <source>Which subclassifier</source>
        <translation>哪个子分类器</translation>
    </message>
    <message>
        <source>The states u</source>
        <translation>状态 u</translation>
    </message>
    <message>
        <source>The whole classifier</source>
        <translation>整个分类器</translation>
    </message>
    <message>
        <source>After block %L1: H is %2</source>
        <translation>块 %L1 之后：H 为 %2</translation>
    </message>
    <message>
        <source>Known (u)</source>
        <translation>已知（u）</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Click a state to change it. * Not observed, so the first state stands in.</source>
        <translation>单击状态可更改。* 未观测，暂以第一个状态代替。</translation>
    </message>
    <message>
        <source>Click a state to change it.</source>
        <translation>单击状态可更改。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EncodingMenu</name>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Read As</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Read the file again in another encoding</source>
        <translation>用其他编码重新读取文件</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryAccount</name>
    <message>
        <source>At x₀ = %1 their formula divides by zero.</source>
        <translation>在 x₀ = %1 处，论文公式的分母为零。</translation>
    </message>
    <message>
        <source>x may fall by %1, to %2, before the decision changes to %3.</source>
        <translation>x 可下降 %1（至 %2），此后决策变为 %3。</translation>
    </message>
    <message>
        <source>x may rise by %1, to %2, before the decision changes to %3.</source>
        <translation>x 可上升 %1（至 %2），此后决策变为 %3。</translation>
    </message>
    <message>
        <source>No value of x leads to another decision.</source>
        <translation>x 取任何值都不会导致其他决策。</translation>
    </message>
    <message>
        <source>At x = %1 the evidence is impossible.</source>
        <translation>x = %1 时，证据不可能出现。</translation>
    </message>
    <message>
        <source>With this evidence the entry has no effect on the target.</source>
        <translation>在此证据下，该参数对目标没有影响。</translation>
    </message>
    <message>
        <source>The evidence disagrees with the entry’s feature parents, so f(x) = %1 for every x.</source>
        <translation>证据与该参数的特征父节点状态不一致，因此对任意 x 都有 f(x) = %1。</translation>
    </message>
    <message>
        <source>p = %1 is the posterior of the entry’s state, and q = %2 that of the target.</source>
        <translation>p = %1 是该参数所对应状态的后验概率，q = %2 是目标的后验概率。</translation>
    </message>
    <message>
        <source>p = %1 is the posterior of the entry’s class parents, and q = %2 that of the target.</source>
        <translation>p = %1 是该参数的类父节点状态的后验概率，q = %2 是目标的后验概率。</translation>
    </message>
    <message>
        <source>See it in 3D</source>
        <translation>在三维空间中查看</translation>
    </message>
    <message>
        <source>The curve is flat (Proposition 1).</source>
        <translation>曲线是水平的（命题 1）。</translation>
    </message>
    <message>
        <source>The formula for the observed state of a feature, compatible with the target (Proposition 1).</source>
        <translation>特征的观测状态、与目标相容时的公式（命题 1）。</translation>
    </message>
    <message>
        <source>The formula for the observed state of a feature, not compatible with the target (Proposition 1).</source>
        <translation>特征的观测状态、与目标不相容时的公式（命题 1）。</translation>
    </message>
    <message>
        <source>The formula for another state of a feature, compatible with the target (Proposition 1).</source>
        <translation>特征的其他状态、与目标相容时的公式（命题 1）。</translation>
    </message>
    <message>
        <source>The formula for another state of a feature, not compatible with the target (Proposition 1).</source>
        <translation>特征的其他状态、与目标不相容时的公式（命题 1）。</translation>
    </message>
    <message>
        <source>The formula for a class prior, compatible with the target (Proposition 2).</source>
        <translation>类先验与目标相容时的公式（命题 2）。</translation>
    </message>
    <message>
        <source>The formula for a class prior, not compatible with the target (Proposition 2).</source>
        <translation>类先验与目标不相容时的公式（命题 2）。</translation>
    </message>
    <message>
        <source>The formula of the curve.</source>
        <translation>曲线的公式。</translation>
    </message>
    <message>
        <source>The shorter formulas of Bolt and Renooij (Propositions 1 and 2) do not cover this case. %1</source>
        <translation>Bolt 和 Renooij 的简化公式（命题 1 和 2）不适用于此情形。%1</translation>
    </message>
    <message>
        <source>Near x₀ the probability moves as fast as the entry (a sensitivity value of 1).</source>
        <translation>在 x₀ 附近，概率与参数变化得一样快（灵敏度值为 1）。</translation>
    </message>
    <message>
        <source>Near x₀ the probability moves %1 times as fast as the entry (a high sensitivity value).</source>
        <translation>在 x₀ 附近，概率的变化速度是参数的 %1 倍（灵敏度值高）。</translation>
    </message>
    <message>
        <source>Near x₀ the probability moves %1 times as fast as the entry (the sensitivity value).</source>
        <translation>在 x₀ 附近，概率的变化速度是参数的 %1 倍（即灵敏度值）。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryModel</name>
    <message>
        <source>freely</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>May fall</source>
        <translation>可下降</translation>
    </message>
    <message>
        <source>May rise</source>
        <translation>可上升</translation>
    </message>
    <message>
        <source>The entry as it is now</source>
        <translation>参数的当前取值</translation>
    </message>
    <message>
        <source>The sensitivity value: how fast the posterior follows the entry</source>
        <translation>灵敏度值：后验概率随参数变化的快慢</translation>
    </message>
    <message>
        <source>How far the entry may fall before the decision changes</source>
        <translation>在决策改变之前，参数可下降多少</translation>
    </message>
    <message>
        <source>How far the entry may rise before the decision changes</source>
        <translation>在决策改变之前，参数可上升多少</translation>
    </message>
    <message>
        <source>A number in one of the network’s tables</source>
        <translation>网络某张概率表中的一个数</translation>
    </message>
    <message>
        <source>Now (x₀)</source>
        <translation>当前（x₀）</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryTable</name>
    <message>
        <source>Entries and their sensitivity values</source>
        <translation>参数及其灵敏度值</translation>
    </message>
    <message>
        <source>Find a variable</source>
        <translation>查找变量</translation>
    </message>
    <message>
        <source>Entries with no effect</source>
        <translation>无影响的参数</translation>
    </message>
    <message>
        <source>Show entries with no effect</source>
        <translation>显示无影响的参数</translation>
    </message>
    <message>
        <source>Sensitivity Table…</source>
        <translation>灵敏度表…</translation>
    </message>
    <message>
        <source>No single entry has an effect. Choose another target or other evidence.</source>
        <translation>任何单个参数都没有影响。请选择其他目标或证据。</translation>
    </message>
    <message>
        <source>There is no sensitivity table to export yet.</source>
        <translation>还没有可导出的灵敏度表。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Export Sensitivity Table</source>
        <translation>导出灵敏度表</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>The most sensitive entries</source>
        <translation>最灵敏的参数</translation>
    </message>
    <message>
        <source>Entries with an effect: %L1 of %L2.</source>
        <translation>有影响的参数：%L1 个，共 %L2 个。</translation>
    </message>
    <message>
        <source>None magnifies a small error.</source>
        <translation>没有参数会放大小误差。</translation>
    </message>
    <message>
        <source>Those marked ⚑ magnify a small error: %L1.</source>
        <translation>标有 ⚑ 的会放大小误差：%L1 个。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EvidenceNotes</name>
    <message>
        <source>Keep Only My Findings</source>
        <translation>仅保留我的观测</translation>
    </message>
    <message>
        <source>Use as Features</source>
        <translation>用作特征</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>From the example, not observed: %1.</source>
        <translation>来自示例，并非观测所得：%1。</translation>
    </message>
    <message>
        <source>This is an example. Nothing has been observed yet.</source>
        <translation>这是一个示例。尚未观测任何变量。</translation>
    </message>
    <message>
        <source>Observed, but not among the features: %1. This decision leaves that out; Model and Sensitivity count it.</source>
        <translation>已观测但不属于特征：%1。此决策不考虑这些观测，“模型”和“灵敏度”则会计入。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EvidenceText</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>The network rules out %1.</source>
        <translation>网络排除了 %1。</translation>
    </message>
    <message>
        <source>These findings conflict: %1.</source>
        <translation>这些观测相互矛盾：%1。</translation>
    </message>
    <message>
        <source>These findings conflict, and perhaps fewer do: %1.</source>
        <translation>这些观测相互矛盾，也许更少的观测就已矛盾：%1。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExamplePanel</name>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Make the second instance the present one</source>
        <translation>将第二个实例设为当前实例</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Explain this instance</source>
        <translation>解释此实例</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>This instance is impossible: %1.</source>
        <translation>此实例不可能出现：%1。</translation>
    </message>
    <message>
        <source>The decision is “%1” for %2.</source>
        <translation>当 %2 时，决策为“%1”。</translation>
    </message>
    <message>
        <source>It becomes “%1” with %2.</source>
        <translation>改为 %2 后，决策变为“%1”。</translation>
    </message>
    <message>
        <source>This instance is impossible.</source>
        <translation>此实例不可能出现。</translation>
    </message>
    <message>
        <source>The decision on this instance is “%1”.</source>
        <translation>对此实例的决策为“%1”。</translation>
    </message>
    <message>
        <source>It becomes “%1” with other states of the marked features.</source>
        <translation>所标记的特征改取其他状态后，决策变为“%1”。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExampleTable</name>
    <message>
        <source>An example that you click appears here. Compile draws it as a path in a diagram.</source>
        <translation>单击的示例会显示在这里。“编译”后可在决策图中看到它的路径。</translation>
    </message>
    <message>
        <source>The states of the instance</source>
        <translation>实例的各状态</translation>
    </message>
    <message>
        <source>The instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>This instance</source>
        <translation>此实例</translation>
    </message>
    <message>
        <source>The other instance</source>
        <translation>另一实例</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>未观测</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExerciseBox</name>
    <message>
        <source>Your answer</source>
        <translation>您的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>核对答案</translation>
    </message>
    <message>
        <source>Your last answer was: %1</source>
        <translation>您上次的答案是：%1</translation>
    </message>
    <message>
        <source>Choose a state for every feature in the window.</source>
        <translation>请在窗口中为每个特征选择状态。</translation>
    </message>
    <message>
        <source>Move the entry in the window, at most %1 past the change of decision.</source>
        <translation>请在窗口中变动该参数，越过决策改变之处不得超过 %1。</translation>
    </message>
    <message>
        <source>Move the entry in the window.</source>
        <translation>请在窗口中变动该参数。</translation>
    </message>
    <message>
        <source>Type the number, to within %1.</source>
        <translation>请输入数值，误差不超过 %1。</translation>
    </message>
    <message>
        <source>Type the number, to two decimals or more.</source>
        <translation>请输入数值，至少保留两位小数。</translation>
    </message>
    <message>
        <source>Type the whole number.</source>
        <translation>请输入整数。</translation>
    </message>
    <message>
        <source>Tick the features.</source>
        <translation>请勾选特征。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>回答正确。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>未知。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExperimentView</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>分类器数</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The share of high values by the number of class variables</source>
        <translation>高灵敏度值的占比随类变量个数的变化</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>A random class</source>
        <translation>随机类别</translation>
    </message>
    <message>
        <source>class variables</source>
        <translation>类变量个数</translation>
    </message>
    <message>
        <source>Sampling classifiers… %1</source>
        <translation>正在抽样分类器… %1</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>level</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>95% margin</source>
        <translation>95% 误差范围</translation>
    </message>
    <message>
        <source>Class priors</source>
        <translation>类先验</translation>
    </message>
    <message>
        <source>Feature entries</source>
        <translation>特征参数</translation>
    </message>
    <message>
        <source>From one class variable to four, the share goes from %1 to %2 for class priors and from %3 to %4 for feature entries. The bars are 95% confidence intervals.</source>
        <translation>类变量从一个增至四个时，类先验的占比从 %1 变为 %2，特征参数的占比从 %3 变为 %4。误差棒表示 95% 置信区间。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExplainWorkspace</name>
    <message>
        <source>Kinds of explanation</source>
        <translation>解释的种类</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Next Test</source>
        <translation>下一项检查</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>PI</source>
        <translation>PI</translation>
    </message>
    <message>
        <source>MC</source>
        <translation>MC</translation>
    </message>
    <message>
        <source>The diagram or the network</source>
        <translation>决策图或网络</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>决策图</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FamiliesPage</name>
    <message>
        <source>Size against features</source>
        <translation>规模随特征数的变化</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>网络族</translation>
    </message>
    <message>
        <source>Ladder: the even H split the features</source>
        <translation>梯子：偶数编号的 H 分割特征</translation>
    </message>
    <message>
        <source>Cluster: H₀ splits off one cluster after another</source>
        <translation>簇：H₀ 逐个分割出各簇</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>打开：%1</translation>
    </message>
    <message>
        <source>features n</source>
        <translation>特征数 n</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>%1, 2ʷ</source>
        <translation>%1，2ʷ</translation>
    </message>
    <message>
        <source>%1: %2 nodes for %3 features, where 2ʷ is %4.</source>
        <translation>%1：%3 个特征时有 %2 个节点，2ʷ 为 %4。</translation>
    </message>
    <message>
        <source>Decision tree, 2ⁿ</source>
        <translation>决策树，2ⁿ</translation>
    </message>
    <message>
        <source>Each point is a diagram compiled by blocks. Its size stays within a small multiple of 2ʷ, and the width w is about half of n.</source>
        <translation>每个点是一张分块编译的决策图。其规模至多是 2ʷ 的几倍，而宽度 w 约为 n 的一半。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureChooser</name>
    <message>
        <source>Search the variables</source>
        <translation>搜索变量</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Choose many features at once</source>
        <translation>一次选择多个特征</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>The &amp;Suggested Features</source>
        <translation>推荐的特征(&amp;S)</translation>
    </message>
    <message>
        <source>Add All &amp;Leaves</source>
        <translation>添加所有叶节点(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add All That Are Listed</source>
        <translation>添加列出的全部变量(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove All That Are Listed</source>
        <translation>移除列出的全部变量(&amp;R)</translation>
    </message>
    <message>
        <source>Choose the Suggested Features</source>
        <translation>选择推荐的特征</translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) chosen.</source>
        <translation>
            <numerusform>已选择 %Ln 个特征。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choosing features…</source>
        <translation>正在选择特征…</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Feature(s)</source>
        <translation>
            <numerusform>添加 %n 个特征</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Feature(s)</source>
        <translation>
            <numerusform>移除 %n 个特征</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Them</source>
        <translation>全部添加</translation>
    </message>
    <message>
        <source>Add the features that were left out</source>
        <translation>添加略去的特征</translation>
    </message>
    <message>
        <source>Single instances can still be explained, but the whole diagram may be too large to compile.</source>
        <translation>仍可解释单个实例，但完整的决策图可能大到无法编译。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out, to keep compiling quick.</source>
        <translation>
            <numerusform>为加快编译，略去了 %Ln 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureDelegate</name>
    <message>
        <source>unknown</source>
        <comment>whether a feature is in a reason</comment>
        <translation>未知</translation>
    </message>
    <message>
        <source>Leave this feature unobserved.</source>
        <translation>将此特征设为未观测。</translation>
    </message>
    <message>
        <source>Its weight for the decision is %1.</source>
        <translation>它对该决策的权重为 %1。</translation>
    </message>
    <message>
        <source>always</source>
        <comment>needed by every reason</comment>
        <translation>总是</translation>
    </message>
    <message>
        <source>never</source>
        <comment>needed by no reason</comment>
        <translation>从不</translation>
    </message>
    <message>
        <source>sometimes</source>
        <comment>needed by some reasons</comment>
        <translation>有时</translation>
    </message>
    <message>
        <source>Every guarantee (sufficient reason) needs it.</source>
        <translation>每条保证（充分理由）都需要它。</translation>
    </message>
    <message>
        <source>Some guarantees (sufficient reasons) need it, but not all.</source>
        <translation>部分保证（充分理由）需要它，但不是全部。</translation>
    </message>
    <message>
        <source>No guarantee (sufficient reason) needs it.</source>
        <translation>没有哪条保证（充分理由）需要它。</translation>
    </message>
    <message>
        <source>It is not known which guarantees need it, since not all of them have been found.</source>
        <translation>由于尚未找到全部保证，哪些保证需要它仍未知。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureFinder</name>
    <message>
        <source>Find a feature by name</source>
        <translation>按名称查找特征</translation>
    </message>
    <message>
        <source>Find a feature</source>
        <translation>查找特征</translation>
    </message>
    <message>
        <source>Order of the features</source>
        <translation>特征的顺序</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>按权重</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>按理由</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Usual order</source>
        <translation>默认顺序</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureList</name>
    <message>
        <source>Left and Right choose a state. Delete leaves a feature unobserved.</source>
        <translation>用左、右方向键选择状态。按 Delete 键将特征设为未观测。</translation>
    </message>
    <message>
        <source>%1 is unobserved</source>
        <translation>%1 未观测</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Unobserved</source>
        <translation>未观测</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureOrder</name>
    <message>
        <source>Order of the features, from the top of the diagram</source>
        <translation>特征顺序（从决策图顶部开始）</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Look for an order that makes the diagram smaller</source>
        <translation>寻找能使决策图更小的顺序</translation>
    </message>
    <message>
        <source>Go back to the order that the compiler chose</source>
        <translation>恢复编译器选择的顺序</translation>
    </message>
    <message>
        <source>Drag a feature to move its row in the diagram.</source>
        <translation>拖动特征，可移动它在决策图中的行。</translation>
    </message>
    <message>
        <source>Move the feature up</source>
        <translation>上移特征</translation>
    </message>
    <message>
        <source>Move the feature down</source>
        <translation>下移特征</translation>
    </message>
    <message>
        <source>Reorder the Features</source>
        <translation>重排特征</translation>
    </message>
    <message>
        <source>Reordering…</source>
        <translation>正在重排…</translation>
    </message>
    <message>
        <source>The diagram is not in this order yet. Compile it.</source>
        <translation>决策图尚未采用此顺序。请编译。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), from %1 before</source>
        <translation>
            <numerusform>%Ln 个节点，此前为 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FigureView</name>
    <message>
        <source>The space of a class prior</source>
        <translation>类先验的空间</translation>
    </message>
    <message>
        <source>Class prior: %1</source>
        <translation>类先验：%1</translation>
    </message>
    <message>
        <source>Feature entry: %1</source>
        <translation>特征参数：%1</translation>
    </message>
    <message>
        <source>Above %1: %2 of the feasible region, %3 of the plane.</source>
        <translation>大于 %1 的部分：占可行域的 %2，占平面的 %3。</translation>
    </message>
    <message>
        <source>The space of a feature’s entry</source>
        <translation>特征参数的空间</translation>
    </message>
    <message>
        <source>Where sensitivity is high (Figure 1)</source>
        <translation>高灵敏度区域（图 1）</translation>
    </message>
    <message>
        <source>Turn together</source>
        <translation>同步旋转</translation>
    </message>
    <message>
        <source>Turn both plots together</source>
        <translation>同步旋转两个图表</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FileDialogs</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>无法导出</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FitDialog</name>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Fit to %1</source>
        <translation>用 %1 拟合</translation>
    </message>
    <message>
        <source>The ticked variables get the probabilities that suit the cases best. The others keep theirs.</source>
        <translation>勾选的变量将采用与样本最相符的概率，其余变量保持不变。</translation>
    </message>
    <message>
        <source>&amp;Tick All</source>
        <translation>全选(&amp;T)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>Added to every count, so that what is not in the table is unlikely but not impossible.</source>
        <translation>加到每个计数上，使表中未出现的情况概率很小，但不为零。</translation>
    </message>
    <message>
        <source>&amp;Smoothing</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测情况</translation>
    </message>
    <message>
        <source>Largest Change</source>
        <translation>最大变化</translation>
    </message>
    <message>
        <source>In the Entry</source>
        <translation>所在参数</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>no case bears on it</source>
        <translation>没有相关的样本</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln case(s)</source>
        <translation>
            <numerusform>见于 %Ln 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>隐变量</translation>
    </message>
    <message numerus="yes">
        <source>⚠ %Ln row(s) with errors are left out. The first is on line %1: %2</source>
        <translation>
            <numerusform>⚠ 已略去 %Ln 个有错误的行。第一处在第 %1 行：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fitted to %Ln case(s).</source>
        <translation>
            <numerusform>已用 %Ln 个样本拟合。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>EM took %Ln iteration(s).</source>
        <translation>
            <numerusform>EM 迭代了 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The log-likelihood is %1.</source>
        <translation>对数似然为 %1。</translation>
    </message>
    <message>
        <source>The log-likelihood goes from %1 to %2; higher is better.</source>
        <translation>对数似然从 %1 变为 %2；越高越好。</translation>
    </message>
    <message>
        <source>Variables to fit</source>
        <translation>要拟合的变量</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Say which state a text in the table stands for</source>
        <translation>指定表格中的文本代表哪个状态</translation>
    </message>
    <message>
        <source>No row can be used. Match Texts says which state a text stands for.
Line %1: %2</source>
        <translation>没有可用的行。可用“对应文本”指定文本代表哪个状态。
第 %1 行：%2</translation>
    </message>
    <message>
        <source>&amp;Match Texts…</source>
        <translation>对应文本(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FocusBar</name>
    <message>
        <source>Show a Focus</source>
        <translation>显示聚焦图</translation>
    </message>
    <message>
        <source>Features…</source>
        <translation>特征…</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>See which features are held, and swap them</source>
        <translation>查看哪些特征已固定，并进行调换</translation>
    </message>
    <message>
        <source>Too large to see whole. A focus shows the features that matter most for this instance.</source>
        <translation>图太大，难以看清全貌。聚焦图只显示对此实例最重要的特征。</translation>
    </message>
    <message>
        <source>Choosing the features that matter most for this instance…</source>
        <translation>正在选择对此实例最重要的特征…</translation>
    </message>
    <message>
        <source>No change within the focus alters the decision.</source>
        <translation>聚焦范围内的任何改变都不影响决策。</translation>
    </message>
    <message>
        <source>The whole diagram is too large to compile. Explanations do not need it.</source>
        <translation>完整的决策图过大，无法编译。解释并不需要它。</translation>
    </message>
    <message>
        <source>Try the Whole</source>
        <translation>尝试完整编译</translation>
    </message>
    <message>
        <source>Whole Diagram</source>
        <translation>完整决策图</translation>
    </message>
    <message>
        <source>Compile the whole diagram. That may take many minutes, or run out of memory.</source>
        <translation>编译完整的决策图。这可能需要很多分钟，或耗尽内存。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FocusPicker</name>
    <message>
        <source>Find a feature</source>
        <translation>查找特征</translation>
    </message>
    <message>
        <source>Features of the focus</source>
        <translation>聚焦的特征</translation>
    </message>
    <message>
        <source>In the focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>固定为</translation>
    </message>
    <message>
        <source>Choose for Me</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>Take the features that matter most, and go on doing so as the instance changes</source>
        <translation>选取最重要的特征，并随实例的变化持续更新</translation>
    </message>
    <message>
        <source>Tick a feature to see it in the diagram. The weightiest come first.</source>
        <translation>勾选特征即可在决策图中看到它。权重最大的排在最前。</translation>
    </message>
    <message>
        <source>(unobserved)</source>
        <translation>（未观测）</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FunctionPlot</name>
    <message>
        <source>Sensitivity function</source>
        <translation>灵敏度函数</translation>
    </message>
    <message>
        <source>Zoom In Around x₀</source>
        <translation>放大 x₀ 附近</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>Tangent, slope %1</source>
        <translation>切线，斜率 %1</translation>
    </message>
    <message>
        <source>See It in 3D</source>
        <translation>在三维空间中查看</translation>
    </message>
    <message>
        <source>The posterior of %1 against %2. Its slope at x₀ = %3 is %4.</source>
        <translation>%1 的后验概率随 %2 的变化。它在 x₀ = %3 处的斜率为 %4。</translation>
    </message>
    <message>
        <source>At x = %1 it is %2.</source>
        <translation>x = %1 时，它为 %2。</translation>
    </message>
    <message>
        <source>At x = %1 the evidence is impossible.</source>
        <translation>x = %1 时，证据不可能出现。</translation>
    </message>
    <message>
        <source>Left and Right move x, Enter applies the change, and Escape discards it.</source>
        <translation>按左、右方向键移动 x，按 Enter 应用改动，按 Esc 放弃。</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show Every x from 0 to 1</source>
        <translation>显示 0 到 1 的全部 x</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>Space x by Its Log-Odds</source>
        <translation>x 轴按对数几率刻度</translation>
    </message>
    <message>
        <source>See it in 3D</source>
        <translation>在三维空间中查看</translation>
    </message>
    <message>
        <source>%1, spaced by log-odds</source>
        <translation>%1（对数几率刻度）</translation>
    </message>
    <message>
        <source>Probability (posterior) f(x)</source>
        <translation>概率（后验）f(x)</translation>
    </message>
    <message>
        <source>The decision stays</source>
        <translation>决策不变</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FunctionView</name>
    <message>
        <source>Sensitivity function</source>
        <translation>灵敏度函数</translation>
    </message>
    <message>
        <source>What the function says</source>
        <translation>函数的含义</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Show the formula of the curve</source>
        <translation>显示曲线的公式</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::GoalBox</name>
    <message>
        <source>The decision to reach</source>
        <translation>要达到的决策</translation>
    </message>
    <message>
        <source>To any other decision</source>
        <translation>变为任一其他决策</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>变为 %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::GrowingDiagram</name>
    <message>
        <source>The diagram so far</source>
        <translation>目前的决策图</translation>
    </message>
    <message>
        <source>Nodes so far: %L1. u: %2.</source>
        <translation>目前的节点数：%L1。u：%2。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::InstancePanel</name>
    <message>
        <source>Choosing %1 would make the instance impossible.</source>
        <translation>选择 %1 会使此实例不可能出现。</translation>
    </message>
    <message>
        <source>Choosing %1 would change the decision to %2.</source>
        <translation>选择 %1 会使决策变为 %2。</translation>
    </message>
    <message>
        <source>Choosing %1 would guarantee %2.</source>
        <translation>选择 %1 可保证决策为 %2。</translation>
    </message>
    <message>
        <source>The state of each feature</source>
        <translation>各特征的状态</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>Pick an instance of a chosen decision</source>
        <translation>选取一个得到指定决策的实例</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Pick another instance in the same way</source>
        <translation>用同样的方式另选一个实例</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back to the previous instance (Alt+Left)</source>
        <translation>后退到上一个实例 (Alt+Left)</translation>
    </message>
    <message>
        <source>Forward to the next instance (Alt+Right)</source>
        <translation>前进到下一个实例 (Alt+Right)</translation>
    </message>
    <message>
        <source>Withdraw every finding</source>
        <translation>撤回所有观测</translation>
    </message>
    <message>
        <source>Example instance</source>
        <translation>示例实例</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Name instances, and save them with the project</source>
        <translation>为实例命名，并随项目保存</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much a finding speaks for the decision, or against it.</source>
        <translation>一项观测在多大程度上支持或反对该决策。</translation>
    </message>
    <message>
        <source>Whether every guarantee (sufficient reason) needs the feature, or some, or none.</source>
        <translation>该特征是每条保证（充分理由）都需要、部分需要，还是都不需要。</translation>
    </message>
    <message>
        <source>Needed for a guarantee</source>
        <translation>是否为保证所需</translation>
    </message>
    <message>
        <source>A shape marks where another state would change the decision.</source>
        <translation>图形标记表示改取该状态会改变决策。</translation>
    </message>
    <message>
        <source>A shape marks where another state is known to change the decision.</source>
        <translation>图形标记表示已知改取该状态会改变决策。</translation>
    </message>
    <message>
        <source>A shape marks where one more finding would settle the decision.</source>
        <translation>图形标记表示再加这项观测就能确定决策。</translation>
    </message>
    <message>
        <source>A shape marks where one more finding is known to settle the decision.</source>
        <translation>图形标记表示已知再加这项观测就能确定决策。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::IntervalPage</name>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Reset γ</source>
        <translation>重置 γ</translation>
    </message>
    <message>
        <source>Instances on the line</source>
        <translation>直线上的实例</translation>
    </message>
    <message>
        <source>These states are impossible together, so there is no subclassifier.</source>
        <translation>这些状态不可能同时出现，因此没有子分类器。</translation>
    </message>
    <message>
        <source>Equivalence intervals need two decisions and an H with two states. Here the algorithm goes through every instance instead.</source>
        <translation>等价区间要求有两种决策，且 H 有两个状态。此处算法改为遍历每个实例。</translation>
    </message>
    <message>
        <source>The dots are a sample of the instances v of the remaining features, with the two that define α and β.</source>
        <translation>这些点是其余特征的实例 v 的抽样，其中包括确定 α 和 β 的那两个。</translation>
    </message>
    <message>
        <source>Each dot is an instance v of the remaining features.</source>
        <translation>每个点是其余特征的一个实例 v。</translation>
    </message>
    <message>
        <source>The sign is “%1”. Every u of this sign with γ in the interval leads to the same node.</source>
        <translation>符号为“%1”。凡符号与此相同、且 γ 位于区间内的 u，都通向同一节点。</translation>
    </message>
    <message numerus="yes">
        <source>At least %n instance(s) would change.</source>
        <translation>
            <numerusform>至少 %n 个实例会改变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instance(s) would change.</source>
        <translation>
            <numerusform>%n 个实例会改变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag γ to see which instances change.</source>
        <translation>拖动 γ，查看哪些实例会改变。</translation>
    </message>
    <message>
        <source>Inside the interval, no instance changes.</source>
        <translation>在区间内，没有实例会改变。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Instance v</source>
        <translation>实例 v</translation>
    </message>
    <message>
        <source>The decision no longer depends on the state of H, so the remaining features cannot change it and there is no interval to draw. Try other states, or an earlier block.</source>
        <translation>决策已不再取决于 H 的状态，因此其余特征无法改变它，也就没有区间可画。请试试其他状态或更靠前的块。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::IntervalView</name>
    <message>
        <source>Equivalence interval</source>
        <translation>等价区间</translation>
    </message>
    <message>
        <source>The coefficient is %1, and the interval runs from %2 to %3. The left and right keys move the coefficient past one dot, and Home brings it back.</source>
        <translation>系数为 %1，区间从 %2 到 %3。按左、右方向键使系数越过一个点，按 Home 复位。</translation>
    </message>
    <message>
        <source>The gap from α to β is the equivalence interval.</source>
        <translation>从 α 到 β 的空隙就是等价区间。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::KeptMenu</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Rename the Instance</source>
        <translation>重命名实例</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Rename Instance</source>
        <translation>重命名实例</translation>
    </message>
    <message>
        <source>Remove Instance</source>
        <translation>移除实例</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Instance…</source>
        <translation>将此实例加入书签(&amp;B)…</translation>
    </message>
    <message>
        <source>Bookmark This Instance</source>
        <translation>将此实例加入书签</translation>
    </message>
    <message>
        <source>Bookmark Instance</source>
        <translation>将实例加入书签</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LearnComparison</name>
    <message>
        <source>Candidates</source>
        <translation>候选模型</translation>
    </message>
    <message>
        <source>Accuracy against the number of features</source>
        <translation>准确率随特征数的变化</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>Click a point to take that many features.</source>
        <translation>单击一个点，即可采用相应数量的特征。</translation>
    </message>
    <message>
        <source>%L1-dependence</source>
        <translation>%L1 依赖</translation>
    </message>
    <message>
        <source>TAN</source>
        <translation>TAN</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类变量</translation>
    </message>
    <message>
        <source>by the class</source>
        <translation>按类别</translation>
    </message>
    <message numerus="yes">
        <source>%n interval(s)</source>
        <translation>
            <numerusform>%n 个区间</numerusform>
        </translation>
    </message>
    <message>
        <source>linked</source>
        <translation>相连</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>独立</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s) get %1 right, and all get %2.</source>
        <translation>
            <numerusform>%n 个特征的准确率为 %1，全部特征为 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best of these %n candidate(s) is taken. A winner is partly lucky, so the accuracy below is measured separately.</source>
        <translation>
            <numerusform>采用这 %n 个候选模型中最好的一个。胜出有运气的成分，因此下方的准确率是另行测得的。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LearnDialog</name>
    <message>
        <source>Learn from %1</source>
        <translation>从 %1 学习</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>正在学习…</translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %2-fold cross-validation on %Ln case(s). Always guessing the commonest class gets %3.</source>
        <translation>
            <numerusform>在 %Ln 个样本上进行 %2 折交叉验证，准确率为 %1。总是猜最常见类别的准确率为 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln feature(s):</source>
        <translation>
            <numerusform>%1，%Ln 个特征：</numerusform>
        </translation>
    </message>
    <message>
        <source>A case counts only if all its classes are right.</source>
        <translation>样本的所有类变量都正确才算正确。</translation>
    </message>
    <message>
        <source>⚠ This classifier is no better than guessing the commonest class.</source>
        <translation>⚠ 此分类器并不优于猜最常见的类别。</translation>
    </message>
    <message>
        <source>With all columns as features it gets %1 right.</source>
        <translation>以所有列为特征时，准确率为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>It was learned from %Ln case(s) of %1. At that time it got %2 of unseen cases right (in %3-fold cross-validation), and always guessing the commonest class got %4.</source>
        <translation>
            <numerusform>它是从 %1 的 %Ln 个样本中学习得到的。当时它在未见过的样本上准确率为 %2（%3 折交叉验证），而总是猜最常见类别的准确率为 %4。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LearnSettings</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The features are taken as independent given the class. It needs the fewest cases.</source>
        <translation>假定给定类别时各特征相互独立。所需样本最少。</translation>
    </message>
    <message>
        <source>Each feature may depend on one other. That often fits better, but needs more cases.</source>
        <translation>每个特征可依赖另一个特征。通常拟合得更好，但需要更多样本。</translation>
    </message>
    <message>
        <source>Each feature may depend on several others. That needs many cases.</source>
        <translation>每个特征可依赖多个其他特征。需要大量样本。</translation>
    </message>
    <message>
        <source>Tries several models and settings, and takes the most accurate.</source>
        <translation>尝试多种模型和设置，采用最准确的一种。</translation>
    </message>
    <message>
        <source>Class to predict</source>
        <translation>要预测的类变量</translation>
    </message>
    <message>
        <source>Arcs among the classes</source>
        <translation>类变量之间的弧</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Features that each may depend on</source>
        <translation>每个特征可依赖的特征数</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>How numbers are cut</source>
        <translation>数值的划分方式</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>区间数</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>相互独立</translation>
    </message>
    <message>
        <source>Linked by arcs</source>
        <translation>以弧相连</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>朴素贝叶斯</translation>
    </message>
    <message>
        <source>Tree-augmented (TAN)</source>
        <translation>树增强（TAN）</translation>
    </message>
    <message>
        <source>k-dependence</source>
        <translation>k 依赖</translation>
    </message>
    <message>
        <source>By equal counts</source>
        <translation>等频划分</translation>
    </message>
    <message>
        <source>By the class</source>
        <translation>按类别划分</translation>
    </message>
    <message>
        <source>All useful columns</source>
        <translation>所有有用的列</translation>
    </message>
    <message>
        <source>Fewest, nearly as accurate</source>
        <translation>尽量少，准确率相近</translation>
    </message>
    <message>
        <source>A number of them</source>
        <translation>指定数量</translation>
    </message>
    <message>
        <source>Those that compile quickly</source>
        <translation>能快速编译的</translation>
    </message>
    <message>
        <source>&amp;Class to predict</source>
        <translation>要预测的类变量(&amp;C)</translation>
    </message>
    <message>
        <source>To predict several, select their columns and click Predict Too.</source>
        <translation>要预测多个类变量，请选择相应的列并单击“一并预测”。</translation>
    </message>
    <message>
        <source>The classes &amp;are</source>
        <translation>类变量之间(&amp;A)</translation>
    </message>
    <message>
        <source>Linked classes may depend on each other, which helps where some often come together.</source>
        <translation>相连的类变量可以相互依赖，适合某些类别经常同时出现的情况。</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Depends on at most</source>
        <translation>最多依赖(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Smoothing</source>
        <translation>平滑(&amp;S)</translation>
    </message>
    <message>
        <source>Added to every count, so that what is not in the table is unlikely but not impossible.</source>
        <translation>加到每个计数上，使表中未出现的情况概率很小，但不为零。</translation>
    </message>
    <message>
        <source>Shrin&amp;kage</source>
        <translation>收缩(&amp;K)</translation>
    </message>
    <message>
        <source>Each row of a table starts from this many cases of the simpler model, so that a row with few cases of its own does no harm.</source>
        <translation>概率表的每一行先计入这么多个来自较简单模型的样本，以免自身样本很少的行造成不良影响。</translation>
    </message>
    <message>
        <source>Cut &amp;numbers</source>
        <translation>划分数值(&amp;N)</translation>
    </message>
    <message>
        <source>Into intervals with about equally many cases, or at the places where the class changes.</source>
        <translation>划分为样本数大致相等的区间，或在类别发生变化之处划分。</translation>
    </message>
    <message>
        <source>&amp;Intervals</source>
        <translation>区间数(&amp;I)</translation>
    </message>
    <message>
        <source>A column of numbers is cut into this many intervals, with about equally many cases in each.</source>
        <translation>数值列将划分为这么多个区间，各区间的样本数大致相等。</translation>
    </message>
    <message>
        <source>&amp;Features</source>
        <translation>特征(&amp;F)</translation>
    </message>
    <message>
        <source>Fewer features give shorter reasons. Each is chosen by what it adds to those already taken.</source>
        <translation>特征越少，理由越短。每个特征按它在已选特征之外的贡献来选取。</translation>
    </message>
    <message>
        <source>Num&amp;ber of features</source>
        <translation>特征数(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>Together with %n more column(s).</source>
        <translation>
            <numerusform>连同另外 %n 列。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LegendStrip</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Click an edge or a node to pick a path.</source>
        <translation>单击边或节点可选取路径。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>打开课程文件</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start the lesson: %1</source>
        <translation>开始课程：%1</translation>
    </message>
    <message>
        <source>Add This View as a Step…</source>
        <translation>将此视图添加为步骤…</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>将此视图添加为步骤</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonPlayer</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The words of this step</source>
        <translation>此步骤的正文</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有课程</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Set this step’s scene again</source>
        <translation>恢复此步骤的场景</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>您的得分</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>This step needs its example, unchanged. Press Reset to open it.</source>
        <translation>此步骤需要未经修改的示例。请按“重置”打开。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonProse</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Click to enlarge</source>
        <translation>单击可放大</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonStage</name>
    <message>
        <source>Set the Lesson’s Threshold</source>
        <translation>设置课程的阈值</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::MainWindow</name>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>There is no workspace or panel named “%1”.</source>
        <translation>没有名为“%1”的工作区或面板。</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Draw a new network…</source>
        <translation>绘制新网络…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a network or a project…</source>
        <translation>打开网络或项目…</translation>
    </message>
    <message>
        <source>&amp;Learn from a Table…</source>
        <translation>从样本表学习(&amp;L)…</translation>
    </message>
    <message>
        <source>Learn from a table of cases…</source>
        <translation>从样本表学习…</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>The Space of &amp;Sensitivity Values</source>
        <translation>灵敏度值空间(&amp;S)</translation>
    </message>
    <message>
        <source>Explore sensitivity in 3D</source>
        <translation>在三维空间中探索灵敏度</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Network for Another Tool…</source>
        <translation>供其他工具使用的网络(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation>编译(&amp;C)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Minimise the Diagram</source>
        <translation>精简决策图(&amp;M)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open a file or an example</source>
        <translation>打开文件或示例</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>决策图(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help on This Panel</source>
        <translation>此面板的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Oddscope</source>
        <translation>关于 Oddscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Open an E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Show the class, the rule and the features (F9)</source>
        <translation>显示类变量、决策规则和特征（F9）</translation>
    </message>
    <message>
        <source>Show the lessons (F8)</source>
        <translation>显示课程（F8）</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;anel</source>
        <translation>面板(&amp;A)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>Go to the &amp;Next</source>
        <translation>转到下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous</source>
        <translation>转到上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Make It &amp;Wider</source>
        <translation>加宽(&amp;W)</translation>
    </message>
    <message>
        <source>Make It N&amp;arrower</source>
        <translation>变窄(&amp;A)</translation>
    </message>
    <message>
        <source>Make It &amp;Taller</source>
        <translation>加高(&amp;T)</translation>
    </message>
    <message>
        <source>Make It &amp;Shorter</source>
        <translation>变矮(&amp;S)</translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation>上一个实例</translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation>下一个实例</translation>
    </message>
    <message>
        <source>&amp;Fit to a Table…</source>
        <translation>用样本表拟合(&amp;F)…</translation>
    </message>
    <message>
        <source>Add This View as a Step…</source>
        <translation>将此视图添加为步骤…</translation>
    </message>
    <message>
        <source>Give It the Whole Stage</source>
        <translation>单独显示</translation>
    </message>
    <message>
        <source>Close the &amp;Table of Cases</source>
        <translation>关闭样本表(&amp;T)</translation>
    </message>
    <message>
        <source>The project no longer uses %1. The file itself stays.</source>
        <translation>项目不再使用 %1。文件本身仍然保留。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ManualWindow</name>
    <message>
        <source>Pages of the manual</source>
        <translation>手册页面</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>没有哪一节同时包含这些词。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Add &amp;Variable</source>
        <translation>添加变量(&amp;V)</translation>
    </message>
    <message>
        <source>Draw &amp;Arc</source>
        <translation>绘制弧(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy Variables</source>
        <translation>复制变量(&amp;C)</translation>
    </message>
    <message>
        <source>Cu&amp;t Variables</source>
        <translation>剪切变量(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Paste Variables</source>
        <translation>粘贴变量(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete from the Network</source>
        <translation>从网络中删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Select All Variables</source>
        <translation>全选变量(&amp;S)</translation>
    </message>
    <message>
        <source>Clear &amp;Evidence</source>
        <translation>清除证据(&amp;E)</translation>
    </message>
    <message>
        <source>The classifier observes the selected variables</source>
        <translation>分类器观测所选变量</translation>
    </message>
    <message>
        <source>The selected variables are neither class nor feature</source>
        <translation>所选变量既不是类变量，也不是特征</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>排列(&amp;G)</translation>
    </message>
    <message>
        <source>Lay &amp;Out the Network</source>
        <translation>自动布局(&amp;O)</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>左对齐(&amp;L)</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>右对齐(&amp;R)</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>顶端对齐(&amp;T)</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>底端对齐(&amp;B)</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation>横向均匀分布(&amp;A)</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Down</source>
        <translation>纵向均匀分布(&amp;D)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit the Network</source>
        <translation>使网络适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Add &amp;Variable Here</source>
        <translation>在此添加变量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Paste Here</source>
        <translation>粘贴到此处(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Observe</source>
        <translation>观测(&amp;O)</translation>
    </message>
    <message>
        <source>Unobserved</source>
        <translation>未观测</translation>
    </message>
    <message>
        <source>&amp;Remove Arc From</source>
        <translation>移除入弧(&amp;R)</translation>
    </message>
    <message>
        <source>Make this the class, in place of the present one</source>
        <translation>将其设为类变量，取代现有的类变量</translation>
    </message>
    <message>
        <source>Make This the Class</source>
        <translation>设为类变量</translation>
    </message>
    <message>
        <source>Add as Another Class</source>
        <translation>添加为另一个类变量</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkCanvas</name>
    <message>
        <source>Use the arrow keys to go from variable to variable.</source>
        <translation>可用方向键在变量之间移动。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkEditor</name>
    <message>
        <source>Network editor</source>
        <translation>网络编辑器</translation>
    </message>
    <message>
        <source>Network drawing</source>
        <translation>网络图</translation>
    </message>
    <message>
        <source>The posteriors cannot be shown. %1</source>
        <translation>无法显示后验概率。%1</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>绘图工具</translation>
    </message>
    <message>
        <source>&amp;Find Variable…</source>
        <translation>查找变量(&amp;F)…</translation>
    </message>
    <message>
        <source>This evidence is impossible. Click an observed state to undo it.</source>
        <translation>此证据不可能出现。单击已观测的状态可取消观测。</translation>
    </message>
    <message>
        <source>That arc would close a cycle: %1.</source>
        <translation>这条弧会构成有向环：%1。</translation>
    </message>
    <message>
        <source>Delete removes the arc from “%1” to “%2” and averages the rows that it told apart.</source>
        <translation>按 Delete 将移除从“%1”到“%2”的弧，并对由它区分的各行取平均。</translation>
    </message>
    <message>
        <source>Double-click to add a variable. The first is the class, and later ones are features.</source>
        <translation>双击可添加变量。第一个是类变量，之后的是特征。</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+wheel) to see the probabilities. Drag to pan. Shift+drag selects several.</source>
        <translation>放大（Ctrl+滚轮）可查看概率。拖动可平移。Shift+拖动可多选。</translation>
    </message>
    <message>
        <source>Click a state to observe it. Drag one node onto another for an arc. Shift+drag selects several.</source>
        <translation>单击状态可设为观测。将一个节点拖到另一个上可添加弧。Shift+拖动可多选。</translation>
    </message>
    <message>
        <source>Click the arc’s child, or choose it with the arrow keys and press Enter. Esc cancels.</source>
        <translation>单击弧的子节点，或用方向键选中后按 Enter。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Network as Picture…</source>
        <translation>网络（图片）…</translation>
    </message>
    <message>
        <source>Many arcs cross in the file’s own arrangement.</source>
        <translation>文件自带的布局中有许多弧相互交叉。</translation>
    </message>
    <message>
        <source>Lay Out the Network</source>
        <translation>自动布局</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Network drawing</source>
        <translation>网络图</translation>
    </message>
    <message>
        <source>Laying out the network…</source>
        <translation>正在布局网络…</translation>
    </message>
    <message>
        <source>Double-click anywhere to add a variable, or press N.</source>
        <translation>双击任意位置或按 N 键可添加变量。</translation>
    </message>
    <message>
        <source>There is no network yet. Draw one in the Model workspace.</source>
        <translation>还没有网络。请在“模型”工作区中绘制。</translation>
    </message>
    <message>
        <source>Show the whole network</source>
        <translation>显示整个网络</translation>
    </message>
    <message>
        <source>Only %L1 of the answer’s %L2 features are drawn.</source>
        <translation>结果涉及 %L2 个特征，仅绘出其中 %L1 个。</translation>
    </message>
    <message>
        <source>Show all %L1</source>
        <translation>显示全部 %L1 个</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NextTestPanel</name>
    <message>
        <source>The results that the chosen test may have</source>
        <translation>所选检查可能的结果</translation>
    </message>
    <message>
        <source>What to observe next</source>
        <translation>下一步观测什么</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Every feature is observed, so there is nothing left to test.</source>
        <translation>所有特征都已观测，没有可做的检查了。</translation>
    </message>
    <message>
        <source>Start With No Findings</source>
        <translation>清空观测后开始</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>Ranking the tests…</source>
        <translation>正在为各项检查排序…</translation>
    </message>
    <message>
        <source>These findings are impossible together. Change a state.</source>
        <translation>这些观测不可能同时出现。请更改某个状态。</translation>
    </message>
    <message>
        <source>Next most probable: %1</source>
        <translation>其次可能的：%1</translation>
    </message>
    <message>
        <source>Working out whether it will stand…</source>
        <translation>正在计算决策是否会保持不变…</translation>
    </message>
    <message>
        <source>You can stop: it is guaranteed.</source>
        <translation>可以停止：决策已有保证。</translation>
    </message>
    <message>
        <source>You can stop: it is safe at this confidence.</source>
        <translation>可以停止：已达到此置信度。</translation>
    </message>
    <message>
        <source>Keep testing: it is too close to call.</source>
        <translation>请继续检查：差距太小，难以判断。</translation>
    </message>
    <message>
        <source>Keep testing: it is not safe yet.</source>
        <translation>请继续检查：把握还不够。</translation>
    </message>
    <message>
        <source>No results of the other tests can change this decision.</source>
        <translation>其余检查无论结果如何，都不会改变此决策。</translation>
    </message>
    <message>
        <source>The chance that all the other tests would leave this decision as it is (the same-decision probability) is %1.</source>
        <translation>做完其余所有检查后此决策保持不变的概率（同决策概率）为 %1。</translation>
    </message>
    <message>
        <source>Enter the result of %1</source>
        <translation>输入 %1 的结果</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The decision would be</source>
        <translation>决策将为</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::OrderPage</name>
    <message>
        <source>Block Order</source>
        <translation>分块顺序</translation>
    </message>
    <message>
        <source>Next Block</source>
        <translation>下一块</translation>
    </message>
    <message>
        <source>Algorithm 3</source>
        <translation>算法 3</translation>
    </message>
    <message>
        <source>The blocks so far</source>
        <translation>目前的分块</translation>
    </message>
    <message>
        <source>While features are left:</source>
        <translation>只要还有特征：</translation>
    </message>
    <message>
        <source>start with the present H.</source>
        <translation>从当前的 H 开始。</translation>
    </message>
    <message>
        <source>For each other variable H′:</source>
        <translation>对其他每个变量 H′：</translation>
    </message>
    <message>
        <source>find the features that it splits off;</source>
        <translation>找出它分割出的特征；</translation>
    </message>
    <message>
        <source>if they are fewer, prefer H′.</source>
        <translation>若数量更少，则改用 H′。</translation>
    </message>
    <message>
        <source>Make those features the next block.</source>
        <translation>将这些特征作为下一块。</translation>
    </message>
    <message>
        <source>Go on with the subclassifier.</source>
        <translation>对子分类器继续。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The search goes on, but only its first %L1 steps are kept. The Blocks tab has its result.</source>
        <translation>搜索仍在继续，但只记录了前 %L1 步。结果见“分块”选项卡。</translation>
    </message>
    <message>
        <source>Block %L1 is %2.</source>
        <translation>块 %L1 为 %2。</translation>
    </message>
    <message>
        <source>The next subclassifier has H = %1.</source>
        <translation>下一个子分类器的 H = %1。</translation>
    </message>
    <message>
        <source>No feature is left.</source>
        <translation>已没有剩余的特征。</translation>
    </message>
    <message numerus="yes">
        <source>%1 splits off %n feature(s).</source>
        <translation>
            <numerusform>%1 分割出 %n 个特征。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for block %L1.</source>
        <translation>寻找块 %L1。</translation>
    </message>
    <message>
        <source>That is no better than the best so far.</source>
        <translation>这并不优于目前最好的结果。</translation>
    </message>
    <message>
        <source>That is the smallest block so far.</source>
        <translation>这是目前最小的块。</translation>
    </message>
    <message>
        <source>That is a tie, and it wins because it leaves a smaller subclassifier.</source>
        <translation>两者持平，但它留下的子分类器更小，因此胜出。</translation>
    </message>
    <message>
        <source>The marked variable splits off the features U. What earlier blocks have removed is faded.</source>
        <translation>标出的变量分割出特征 U。已被前面各块移除的部分以淡色显示。</translation>
    </message>
    <message>
        <source>%1 does not split the remaining features.</source>
        <translation>%1 不能分割其余的特征。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::OverviewMap</name>
    <message>
        <source>Overview map</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PairView</name>
    <message>
        <source>Two entries</source>
        <translation>双参数</translation>
    </message>
    <message>
        <source>Second entry</source>
        <translation>第二个参数</translation>
    </message>
    <message>
        <source>The posterior over two entries</source>
        <translation>后验概率随两个参数的变化</translation>
    </message>
    <message>
        <source>This needs entries of two different rows, and the network has only one.</source>
        <translation>这需要来自不同两行的参数，而网络中只有一行。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Panel</name>
    <message>
        <source>There is no network yet. Open a file or an example, or draw one in the Model workspace.</source>
        <translation>还没有网络。请打开文件或示例，或在“模型”工作区中绘制。</translation>
    </message>
    <message>
        <source>Go to the Start Page</source>
        <translation>转到开始页</translation>
    </message>
    <message>
        <source>Mend the Network</source>
        <translation>修正网络</translation>
    </message>
    <message>
        <source>Set Up the Classifier</source>
        <translation>设置分类器</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>The classifier has changed. Compile it again.</source>
        <translation>分类器已有改动。请重新编译。</translation>
    </message>
    <message>
        <source>Compile the classifier into a decision diagram first.</source>
        <translation>请先将分类器编译为决策图。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PaperPanel</name>
    <message>
        <source>Views of the space</source>
        <translation>空间的各种视图</translation>
    </message>
    <message>
        <source>Open a classifier to see its entries here.</source>
        <translation>打开分类器后，可在此查看其参数。</translation>
    </message>
    <message>
        <source>No entries are shown. %1</source>
        <translation>未显示任何参数。%1</translation>
    </message>
    <message>
        <source>Click an entry to select it. Each case has its own entries.</source>
        <translation>单击可选择参数。每种情形各有自己的参数。</translation>
    </message>
    <message>
        <source>Only the %L1 entries with the largest values are shown.</source>
        <translation>仅显示灵敏度值最大的 %L1 个参数。</translation>
    </message>
    <message>
        <source>The selected entry has no effect on this instance, so it has no point here.</source>
        <translation>所选参数对此实例没有影响，因此这里没有对应的点。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>Theory in 3D</source>
        <translation>三维理论视图</translation>
    </message>
    <message>
        <source>Three numbers fix the sensitivity of a table entry: its value x₀, the probability p of the class states in its row, and the probability q of the target.</source>
        <translation>概率表参数的灵敏度由三个数决定：它的取值 x₀、所在行的类状态的概率 p，以及目标的概率 q。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PartControls</name>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>High region</source>
        <translation>高值区域</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PathNavigator</name>
    <message>
        <source>Move a Feature</source>
        <translation>移动特征</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PickMenu</name>
    <message>
        <source>At Random, All Equally &amp;Likely</source>
        <translation>等概率随机选取(&amp;L)</translation>
    </message>
    <message>
        <source>At Random, Drawn from the &amp;Network</source>
        <translation>按网络分布随机抽取(&amp;N)</translation>
    </message>
    <message>
        <source>The Most &amp;Probable</source>
        <translation>概率最大的(&amp;P)</translation>
    </message>
    <message>
        <source>The Most &amp;Robust</source>
        <translation>鲁棒性最高的(&amp;R)</translation>
    </message>
    <message>
        <source>The L&amp;east Robust</source>
        <translation>鲁棒性最低的(&amp;E)</translation>
    </message>
    <message>
        <source>No instance has this decision.</source>
        <translation>没有实例得到此决策。</translation>
    </message>
    <message>
        <source>This is the best instance that a limited search found. It is not proven to be the best of all.</source>
        <translation>这是有限搜索所找到的最佳实例，未证明它是全局最佳。</translation>
    </message>
    <message>
        <source>This decision is so rare that the draw was steered towards it. It is only roughly random.</source>
        <translation>此决策极为罕见，抽样已被引向它，因此只是大致随机。</translation>
    </message>
    <message>
        <source>No instance with this decision was found, but there may be one.</source>
        <translation>未找到具有此决策的实例，但可能存在。</translation>
    </message>
    <message>
        <source>This needs the whole diagram</source>
        <translation>这需要完整的决策图</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Placement</name>
    <message>
        <source>Lay Out</source>
        <translation>自动布局</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Plot</name>
    <message>
        <source>Export Plot…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF 矢量图</translation>
    </message>
    <message>
        <source>CSV table of the numbers</source>
        <translation>CSV 数据表</translation>
    </message>
    <message>
        <source>series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Plot3d</name>
    <message>
        <source>Reset View</source>
        <translation>重置视图</translation>
    </message>
    <message>
        <source>The arrow keys turn the plot, or with Shift move it. Plus and minus zoom, and Home resets the view.</source>
        <translation>方向键可旋转图表，同时按住 Shift 可平移。加号和减号用于缩放，按 Home 重置视图。</translation>
    </message>
    <message>
        <source>Page Up and Page Down pick a point.</source>
        <translation>按 Page Up 和 Page Down 选取点。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PointView</name>
    <message>
        <source>The point in the space</source>
        <translation>空间中的点</translation>
    </message>
    <message>
        <source>The sensitivity function of the point</source>
        <translation>该点的灵敏度函数</translation>
    </message>
    <message>
        <source>The term that the slice holds fixed</source>
        <translation>切片所固定的量</translation>
    </message>
    <message>
        <source>At x₀ = %1 the function is %2 and its slope is %3.</source>
        <translation>x₀ = %1 时，函数值为 %2，斜率为 %3。</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>单个点</translation>
    </message>
    <message>
        <source>The sensitivity, sliced at this %1</source>
        <translation>灵敏度在当前 %1 处的切片</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProbabilityModel</name>
    <message>
        <source>This row does not sum to 1.</source>
        <translation>此行的和不为 1。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Change Table Entry</source>
        <translation>更改概率表参数</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProbabilityTable</name>
    <message>
        <source>Probability table</source>
        <translation>概率表</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Set to Zero</source>
        <translation>置零</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>补足</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProjectOpener</name>
    <message>
        <source>Projects and networks</source>
        <translation>项目和网络</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message numerus="yes">
        <source>The file was read with %n warning(s).</source>
        <translation>
            <numerusform>文件已读取，有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The tables were read with the first parent changing fastest, as aGrUM writes them.</source>
        <translation>已按 aGrUM 的写法读取概率表，即第一个父节点变化最快。</translation>
    </message>
    <message>
        <source>Read in the Other Order</source>
        <translation>按另一种顺序读取</translation>
    </message>
    <message>
        <source>The file was read as %1.</source>
        <translation>该文件已按 %1 读取。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProjectSaver</name>
    <message>
        <source>Cannot Save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.

%1</source>
        <translation>未保存任何内容，也未更改任何文件。

%1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 has been changed by another program or window.</source>
        <translation>%1 已被其他程序或窗口更改。</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>If you overwrite it, those changes are lost.</source>
        <translation>如果覆盖，这些更改将丢失。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Oddscope project</source>
        <translation>Oddscope 项目</translation>
    </message>
    <message>
        <source>Export the Network</source>
        <translation>导出网络</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was written, with %n warning(s).</source>
        <translation>
            <numerusform>已写入 %1，有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>性质</translation>
    </message>
    <message>
        <source>A share counts all instances alike. A probability weighs each by how likely it is.</source>
        <translation>占比对所有实例同等计数。概率则按各实例出现的可能性加权。</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Monotonicity</source>
        <translation>单调性</translation>
    </message>
    <message>
        <source>Effect of each feature</source>
        <translation>各特征的影响</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>Monotonic: later states never lower the decision.</source>
        <translation>单调：取更靠后的状态从不会使决策降低。</translation>
    </message>
    <message>
        <source>Not monotonic, but it would be after reversing the states of %1.</source>
        <translation>不单调，但将 %1 的状态顺序反转后即单调。</translation>
    </message>
    <message>
        <source>It takes several changes at once to see this, as the instances between are impossible.</source>
        <translation>需同时作出多处改变才能看出这一点，因为中间的实例都不可能出现。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>升高</translation>
    </message>
    <message>
        <source>Lowers</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>From %L1 samples, with a margin for 95% confidence. Exact counts and shares need the whole diagram.</source>
        <translation>由 %L1 次抽样估计，并附 95% 置信水平的误差范围。精确的计数和占比需要完整的决策图。</translation>
    </message>
    <message>
        <source>Whether it is monotonic is not known: the search has neither found a counterexample nor ruled one out.</source>
        <translation>是否单调尚不清楚：搜索既未找到反例，也未能排除反例。</translation>
    </message>
    <message>
        <source>A question mark means that the search has neither found an example nor ruled one out.</source>
        <translation>问号表示搜索既未找到示例，也未能排除其存在。</translation>
    </message>
    <message>
        <source>What the classifier does over all instances, that is, all combinations of its features’ states.</source>
        <translation>分类器在所有实例（即各特征状态的所有组合）上的表现。</translation>
    </message>
    <message>
        <source>How often each decision is made</source>
        <translation>各决策出现的频率</translation>
    </message>
    <message>
        <source>What later states of the features do</source>
        <translation>特征取更靠后的状态有何影响</translation>
    </message>
    <message>
        <source>Not monotonic: later states can lower the decision, even if the states of some features are reversed.</source>
        <translation>不单调：取更靠后的状态可能使决策降低，即使反转部分特征的状态顺序也是如此。</translation>
    </message>
    <message>
        <source>Not monotonic: later states can lower the decision. Whether reversing some features would help is not known.</source>
        <translation>不单调：取更靠后的状态可能使决策降低。反转部分特征的状态顺序后是否单调尚不清楚。</translation>
    </message>
    <message>
        <source>States count in the order in which they are declared, and decisions rise in this order: %1.</source>
        <translation>状态按声明的顺序排列，决策由低到高依次为：%1。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReadingOptions</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Point: 1,169.5</source>
        <translation>点号：1,169.5</translation>
    </message>
    <message>
        <source>Comma: 1.169,5</source>
        <translation>逗号：1.169,5</translation>
    </message>
    <message>
        <source>With a decimal point, 1.169 is a little more than one. With a decimal comma, it is more than a thousand.</source>
        <translation>以点号作小数点时，1.169 略大于一；以逗号作小数点时，它大于一千。</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>表头(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Missing Values</source>
        <translation>缺失值(&amp;M)</translation>
    </message>
    <message>
        <source>Read the table again with another encoding, header or marks for missing values</source>
        <translation>用其他编码、表头或缺失值标记重新读取表格</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None: Every Row Is a Case</source>
        <translation>无：每行都是样本</translation>
    </message>
    <message numerus="yes">
        <source>%n Row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>The Usual Marks, Such as ? and NA</source>
        <translation>常用标记，如 ? 和 NA</translation>
    </message>
    <message>
        <source>Empty Cells Only</source>
        <translation>仅空单元格</translation>
    </message>
    <message>
        <source>Other Marks…</source>
        <translation>其他标记…</translation>
    </message>
    <message>
        <source>Missing Values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Texts that mark a missing value, with semicolons between them:</source>
        <translation>表示缺失值的文本，以半角分号分隔：</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonCard</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonGrid</name>
    <message>
        <source>not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>特征数</translation>
    </message>
    <message>
        <source>All the listed explanations have this.</source>
        <translation>列出的所有解释都含有此项。</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n 个特征</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonPanel</name>
    <message>
        <source>Observe Only These</source>
        <translation>只观测这些特征</translation>
    </message>
    <message>
        <source>Reset the Others</source>
        <translation>重置其余特征</translation>
    </message>
    <message>
        <source>What Would Change It</source>
        <translation>怎样改变决策</translation>
    </message>
    <message>
        <source>Apply This Change</source>
        <translation>应用此改变</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop looking for more explanations</source>
        <translation>停止寻找更多解释</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Show more explanations</source>
        <translation>显示更多解释</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision to explain. Change a state.</source>
        <translation>此实例不可能出现，因此没有可解释的决策。请更改某个状态。</translation>
    </message>
    <message>
        <source>An MC explanation needs a state for every feature.</source>
        <translation>MC 解释要求每个特征都有状态。</translation>
    </message>
    <message>
        <source>The decision still depends on unobserved features. Choose states for them.</source>
        <translation>决策仍取决于未观测的特征。请为它们选择状态。</translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation>填入典型状态</translation>
    </message>
    <message>
        <source>Nothing would: every possible instance gets this decision.</source>
        <translation>无法改变：所有可能的实例都得到此决策。</translation>
    </message>
    <message>
        <source>The first %1 of %2, shortest first.</source>
        <translation>共 %2 条，显示前 %1 条，由短到长排列。</translation>
    </message>
    <message>
        <source>This is the only one.</source>
        <translation>仅此一条。</translation>
    </message>
    <message>
        <source>There are %1 in all.</source>
        <translation>共 %1 条。</translation>
    </message>
    <message>
        <source>There are %1 in all, shortest first.</source>
        <translation>共 %1 条，由短到长排列。</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>成本 %1</translation>
    </message>
    <message>
        <source>None has been found yet. Still searching…</source>
        <translation>尚未找到。仍在搜索…</translation>
    </message>
    <message>
        <source>None was found, but none was ruled out either.</source>
        <translation>未找到，但也未能排除其存在。</translation>
    </message>
    <message>
        <source>There is none: every reason needs this feature.</source>
        <translation>不存在：每条理由都需要此特征。</translation>
    </message>
    <message>
        <source>There is none: no reason needs this feature.</source>
        <translation>不存在：没有理由需要此特征。</translation>
    </message>
    <message>
        <source>No allowed change gets there.</source>
        <translation>允许的改变都无法达到该决策。</translation>
    </message>
    <message>
        <source>The first is proven to work, but may have features to spare.</source>
        <translation>已证明第一条有效，但它可能含有多余的特征。</translation>
    </message>
    <message>
        <source>The first is proven cheapest.</source>
        <translation>已证明第一条成本最低。</translation>
    </message>
    <message>
        <source>The first is not proven cheapest.</source>
        <translation>未证明第一条成本最低。</translation>
    </message>
    <message>
        <source>The first is proven shortest.</source>
        <translation>已证明第一条最短。</translation>
    </message>
    <message>
        <source>The first is not proven shortest.</source>
        <translation>未证明第一条最短。</translation>
    </message>
    <message>
        <source>The first %1 of %2, cheapest first.</source>
        <translation>共 %2 条，显示前 %1 条，按成本由低到高排列。</translation>
    </message>
    <message>
        <source>There are %1 in all, cheapest first.</source>
        <translation>共 %1 条，按成本由低到高排列。</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>仍在搜索…</translation>
    </message>
    <message>
        <source>There are more than these.</source>
        <translation>此外还有更多。</translation>
    </message>
    <message>
        <source>More may exist.</source>
        <translation>可能还有更多。</translation>
    </message>
    <message>
        <source>Guarantees (PI)</source>
        <translation>保证（PI）</translation>
    </message>
    <message>
        <source>Each set of findings guarantees the decision, whatever the other features are. It is called a sufficient reason, or prime implicant (PI).</source>
        <translation>每组观测都能保证此决策，无论其他特征取何状态。这称为充分理由，或质蕴涵项（PI）。</translation>
    </message>
    <message>
        <source>Fewest (MC)</source>
        <translation>最少（MC）</translation>
    </message>
    <message>
        <source>The fewest findings that keep the decision when all others are reset to their baselines. It is called a minimum cardinality (MC) explanation.</source>
        <translation>其余特征都重置为基准状态时，能维持此决策的最少观测。这称为最小基数（MC）解释。</translation>
    </message>
    <message>
        <source>Each change reaches another decision, with no feature to spare (a contrastive reason). Lock the features that cannot change.</source>
        <translation>每项改变都能得到另一决策，且不含多余的特征（对比理由）。请锁定无法改变的特征。</translation>
    </message>
    <message>
        <source>Features by explanations</source>
        <translation>特征与解释对照表</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Checking whether the unobserved features can still change the decision…</source>
        <translation>正在检查未观测的特征是否仍能改变决策…</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>未观测的特征能否改变决策尚不清楚。</translation>
    </message>
    <message>
        <source>The instance has this decision already.</source>
        <translation>此实例已是该决策。</translation>
    </message>
    <message>
        <source>As Sentences</source>
        <translation>以句子显示</translation>
    </message>
    <message>
        <source>As a Grid</source>
        <translation>以网格显示</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n 个特征</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Recovery</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>无法保留恢复副本，请经常保存。%1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RecoveryNotice</name>
    <message>
        <source>Oddscope ended unexpectedly while “%1” had unsaved changes.</source>
        <translation>Oddscope 意外退出，当时“%1”有未保存的更改。</translation>
    </message>
    <message>
        <source>Recover Them</source>
        <translation>恢复更改</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>放弃更改</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReportDialog</name>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>with its weight, and its part in the guarantee</source>
        <translation>及其权重和在保证中的作用</translation>
    </message>
    <message>
        <source>further guarantees and changes, and MC explanations</source>
        <translation>更多保证和改变，以及 MC 解释</translation>
    </message>
    <message>
        <source>bias, rules and the effect of each feature</source>
        <translation>偏见、规则和各特征的影响</translation>
    </message>
    <message>
        <source>the table entries that move the probability most</source>
        <translation>对概率影响最大的概率表参数</translation>
    </message>
    <message>
        <source>the whole diagram if it is compiled, or else a focus</source>
        <translation>已编译时为完整的决策图，否则为聚焦图</translation>
    </message>
    <message>
        <source>its picture, with the findings and the probabilities</source>
        <translation>网络图，附观测和概率</translation>
    </message>
    <message>
        <source>the numbers of the model, which can take many pages</source>
        <translation>模型的全部数值，可能占很多页</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>The first page stands alone. It tells in plain words what the model decides for the present case, why, what would change that, and whether it is biased.</source>
        <translation>第一页可单独阅读。它用平实的语言说明模型对当前样本作何决策、原因何在、怎样才能改变，以及是否存在偏见。</translation>
    </message>
    <message>
        <source>Further sections</source>
        <translation>其他各节</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RobustnessPanel</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>鲁棒性</translation>
    </message>
    <message>
        <source>The robustness of an instance is the fewest features that must change to get another decision.</source>
        <translation>实例的鲁棒性，是指要得到另一决策至少须改变的特征个数。</translation>
    </message>
    <message>
        <source>Histogram of robustness</source>
        <translation>鲁棒性直方图</translation>
    </message>
    <message>
        <source>Instances by robustness and decision</source>
        <translation>按鲁棒性和决策统计的实例数</translation>
    </message>
    <message>
        <source>Possible instances (%)</source>
        <translation>可能的实例（%）</translation>
    </message>
    <message>
        <source>Click a bar or a number to load such an instance.</source>
        <translation>单击柱形或数字，可载入一个这样的实例。</translation>
    </message>
    <message>
        <source>Exact counts would take too long. These are estimated from %1 samples of each decision, and may miss rare values.</source>
        <translation>精确计数耗时过长。这些数字是对每种决策抽样 %1 次估计的，可能遗漏罕见的值。</translation>
    </message>
    <message>
        <source>The table below has the same numbers.</source>
        <translation>下方的表格包含相同的数字。</translation>
    </message>
    <message>
        <source>The histogram counts all instances, so it needs the whole diagram.</source>
        <translation>直方图要统计所有实例，因此需要完整的决策图。</translation>
    </message>
    <message>
        <source>Robustness Plot…</source>
        <translation>鲁棒性图表…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RoleLegend</name>
    <message>
        <source>Classes are filled, features have a solid outline, hidden variables a dashed one</source>
        <translation>类变量带填充色，特征为实线边框，隐变量为虚线边框</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RowHeader</name>
    <message>
        <source>%1
The decision never depends on: %2</source>
        <translation>%1
决策从不取决于：%2</translation>
    </message>
    <message>
        <source>Dashed: %1
Solid: %2</source>
        <translation>虚线：%1
实线：%2</translation>
    </message>
    <message>
        <source>Drag to change the order.</source>
        <translation>拖动可更改顺序。</translation>
    </message>
    <message>
        <source>Features, in the diagram’s order</source>
        <translation>特征（按决策图中的顺序）</translation>
    </message>
    <message>
        <source>%1
In this focus the decision does not depend on: %2</source>
        <translation>%1
在此聚焦图中，决策不取决于：%2</translation>
    </message>
    <message>
        <source>%1, in block %2</source>
        <translation>%1，位于块 %2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RuleEditor</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>The decision is never “%1”.</source>
        <translation>决策从不为“%1”。</translation>
    </message>
    <message>
        <source>The decision is always “%1”.</source>
        <translation>决策总是“%1”。</translation>
    </message>
    <message>
        <source>If %1, then the decision is not “%2”.</source>
        <translation>如果 %1，那么决策不为“%2”。</translation>
    </message>
    <message>
        <source>If %1, then the decision is “%2”.</source>
        <translation>如果 %1，那么决策为“%2”。</translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation>所选规则</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>移除此条件</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>is</source>
        <translation>为</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Whether the decision is or is not the chosen one</source>
        <translation>决策是否为所选的决策</translation>
    </message>
    <message>
        <source>the decision is</source>
        <translation>决策为</translation>
    </message>
    <message>
        <source>the decision is not</source>
        <translation>决策不为</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>then</source>
        <translation>那么</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RulesPanel</name>
    <message>
        <source>The rule holds. Instances that it covers: %1.</source>
        <translation>规则成立。它覆盖的实例数：%1。</translation>
    </message>
    <message>
        <source>The rule fails on %1 of the %2 instances that it covers.</source>
        <translation>在规则覆盖的 %2 个实例中，有 %1 个使它不成立。</translation>
    </message>
    <message>
        <source>The rule holds, but only because no possible instance meets its condition.</source>
        <translation>规则成立，但只是因为没有可能的实例满足其条件。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A rule holds if every possible instance that meets its condition gets its decision. Rules are saved with the project.</source>
        <translation>如果满足条件的所有可能的实例都得到规则所述的决策，规则就成立。规则随项目一起保存。</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Remove the selected rule</source>
        <translation>移除所选规则</translation>
    </message>
    <message>
        <source>Whether the selected rule holds</source>
        <translation>所选规则是否成立</translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>The rule holds.</source>
        <translation>规则成立。</translation>
    </message>
    <message>
        <source>The rule fails. Counting its exceptions needs the whole diagram.</source>
        <translation>规则不成立。统计其例外需要完整的决策图。</translation>
    </message>
    <message>
        <source>Not known: the search has neither found a counterexample nor ruled one out.</source>
        <translation>未知：搜索既未找到反例，也未能排除反例。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ScorePage</name>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Save My Answers…</source>
        <translation>保存我的答案…</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>保存我的答案</translation>
    </message>
    <message>
        <source>Clear My Answers…</source>
        <translation>清除我的答案…</translation>
    </message>
    <message>
        <source>Clear my answers</source>
        <translation>清除我的答案</translation>
    </message>
    <message>
        <source>You can go back and answer again. To hand your answers in, save them as a file.</source>
        <translation>您可以返回重新作答。要提交答案，请将其保存为文件。</translation>
    </message>
    <message>
        <source>Your score: %L1 of %L2</source>
        <translation>您的得分：%L1 / %L2</translation>
    </message>
    <message>
        <source>○ %1 (not answered)</source>
        <translation>○ %1（未作答）</translation>
    </message>
    <message>
        <source>? %1 (not judged)</source>
        <translation>? %1（未评判）</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>请先输入姓名。</translation>
    </message>
    <message>
        <source>Save My Answers</source>
        <translation>保存我的答案</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Clear My Answers</source>
        <translation>清除我的答案</translation>
    </message>
    <message>
        <source>Clear all your answers to this lesson? Saved files stay as they are.</source>
        <translation>要清除您在此课程中的所有答案吗？已保存的文件不受影响。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SensitivityWorkspace</name>
    <message>
        <source>The network, shaded by sensitivity</source>
        <translation>按灵敏度着色的网络</translation>
    </message>
    <message>
        <source>Decision diagram</source>
        <translation>决策图</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>The selected entry</source>
        <translation>所选参数</translation>
    </message>
    <message>
        <source>Move one entry</source>
        <translation>变动一个参数</translation>
    </message>
    <message>
        <source>Move two entries</source>
        <translation>变动两个参数</translation>
    </message>
    <message>
        <source>Theory in 3D</source>
        <translation>三维理论视图</translation>
    </message>
    <message>
        <source>When any classifier is sensitive, after Bolt and Renooij (2014)</source>
        <translation>任意分类器何时灵敏，依据 Bolt 和 Renooij（2014）</translation>
    </message>
    <message>
        <source>Back to Your Network</source>
        <translation>返回当前网络</translation>
    </message>
    <message>
        <source>Open a Table of Cases</source>
        <translation>打开样本表</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Leave out 0 and 1</source>
        <translation>略去 0 和 1</translation>
    </message>
    <message>
        <source>Entries of exactly 0 or 1 often hold by definition, and then they cannot be in error.</source>
        <translation>恰为 0 或 1 的参数往往由定义决定，这时它们不会有误差。</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>显示：</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SharesView</name>
    <message>
        <source>The shares at this level</source>
        <translation>当前界限下的占比</translation>
    </message>
    <message>
        <source>The shares at every level</source>
        <translation>各界限下的占比</translation>
    </message>
    <message>
        <source>Feature entries</source>
        <translation>特征参数</translation>
    </message>
    <message>
        <source>Class priors</source>
        <translation>类先验</translation>
    </message>
    <message>
        <source>level</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>Computed with x₀, p and q uniform and independent: over the whole feasible region for multi-dimensional classifiers, and over its boundary plane for one-dimensional ones.</source>
        <translation>计算时假定 x₀、p 和 q 均匀分布且相互独立：多维分类器取整个可行域，一维分类器取其边界平面。</translation>
    </message>
    <message>
        <source>classifiers</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>One-dimensional</source>
        <translation>一维</translation>
    </message>
    <message>
        <source>Multi-dimensional</source>
        <translation>多维</translation>
    </message>
    <message>
        <source>Features, multi-dimensional</source>
        <translation>特征，多维</translation>
    </message>
    <message>
        <source>Features, one-dimensional</source>
        <translation>特征，一维</translation>
    </message>
    <message>
        <source>Priors, multi-dimensional</source>
        <translation>先验，多维</translation>
    </message>
    <message>
        <source>Priors, one-dimensional</source>
        <translation>先验，一维</translation>
    </message>
    <message>
        <source>%1, %2: %3 above %4.</source>
        <translation>%1，%2：%3 大于 %4。</translation>
    </message>
    <message>
        <source>%1: from %2 at level %3 to %4 at level %5.</source>
        <translation>%1：从界限 %3 时的 %2 到界限 %5 时的 %4。</translation>
    </message>
    <message>
        <source>sensitivity above %1 (%)</source>
        <translation>灵敏度大于 %1（%）</translation>
    </message>
    <message>
        <source>How often it is high</source>
        <translation>高值出现的频率</translation>
    </message>
    <message>
        <source>sensitivity above the level (%)</source>
        <translation>灵敏度超过界限（%）</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SlicePlot</name>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Left and Right move %1, and Up and Down move %2.</source>
        <translation>按左、右方向键改变 %1，按上、下方向键改变 %2。</translation>
    </message>
    <message>
        <source>The sensitivity on a slice through the point</source>
        <translation>过该点的切片上的灵敏度</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SpaceScene</name>
    <message>
        <source>Feasible and above %1</source>
        <translation>可行且大于 %1</translation>
    </message>
    <message>
        <source>Entry above %1</source>
        <translation>灵敏度值大于 %1 的参数</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Infeasible point</source>
        <translation>不可行的点</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation>可行</translation>
    </message>
    <message>
        <source>Not feasible</source>
        <translation>不可行</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>Entries shown: %L1. Above the level: %L2.</source>
        <translation>显示的参数：%L1。超过界限的：%L2。</translation>
    </message>
    <message>
        <source>%1: the region where %2 is above %3.</source>
        <translation>%1：%2 大于 %3 的区域。</translation>
    </message>
    <message>
        <source>The value as a height over x₀ and %1.</source>
        <translation>以高度表示的灵敏度值，底面为 x₀ 和 %1。</translation>
    </message>
    <message>
        <source>Edge of the feasible: %1</source>
        <translation>可行域边界：%1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SpaceWords</name>
    <message>
        <source>Observed state, compatible</source>
        <translation>观测状态，相容</translation>
    </message>
    <message>
        <source>Observed state, not compatible</source>
        <translation>观测状态，不相容</translation>
    </message>
    <message>
        <source>Another state, compatible</source>
        <translation>其他状态，相容</translation>
    </message>
    <message>
        <source>Another state, not compatible</source>
        <translation>其他状态，不相容</translation>
    </message>
    <message>
        <source>Class prior, compatible</source>
        <translation>类先验，相容</translation>
    </message>
    <message>
        <source>Class prior, not compatible</source>
        <translation>类先验，不相容</translation>
    </message>
    <message>
        <source>x₀: the present value of the table entry</source>
        <translation>x₀：概率表参数的当前取值</translation>
    </message>
    <message>
        <source>q: the posterior of the target</source>
        <translation>q：目标的后验概率</translation>
    </message>
    <message>
        <source>At x₀ = %1 the formula %2 divides by zero: the three terms do not determine a value.</source>
        <translation>在 x₀ = %1 处，公式 %2 的分母为零：这三个量无法确定灵敏度值。</translation>
    </message>
    <message>
        <source>p: the posterior of the entry’s class state</source>
        <translation>p：该参数所对应类状态的后验概率</translation>
    </message>
    <message>
        <source>p: the posterior of the class states in the entry’s row</source>
        <translation>p：该参数所在行的类状态的后验概率</translation>
    </message>
    <message>
        <source>Not feasible. %1</source>
        <translation>不可行。%1</translation>
    </message>
    <message>
        <source>The point is at x₀ = %1, p = %2 and q = %3.</source>
        <translation>该点位于 x₀ = %1、p = %2、q = %3。</translation>
    </message>
    <message>
        <source>The sensitivity %1 is %2, which is above %3.</source>
        <translation>灵敏度 %1 为 %2，大于 %3。</translation>
    </message>
    <message>
        <source>The sensitivity %1 is %2, which is not above %3.</source>
        <translation>灵敏度 %1 为 %2，不大于 %3。</translation>
    </message>
    <message>
        <source>Sensitivity = %1</source>
        <translation>灵敏度 = %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StageManager</name>
    <message>
        <source>This workspace has no view “%1”.</source>
        <translation>此工作区没有视图“%1”。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StartPage</name>
    <message>
        <source>See why a Bayesian network classifier decides as it does.</source>
        <translation>看清贝叶斯网络分类器为何作出这样的决策。</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>开始页</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始使用</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>None yet. You can also drop a file on this window.</source>
        <translation>暂无。也可以将文件拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StatusBar</name>
    <message>
        <source>Showing an example instance</source>
        <translation>正在显示示例实例</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>显示所有面板</translation>
    </message>
    <message>
        <source>Show All Panels</source>
        <translation>显示所有面板</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepControls</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepPage</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>回答正确。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepsPage</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Next Hit</source>
        <translation>下一次命中</translation>
    </message>
    <message>
        <source>Algorithms 1 and 2</source>
        <translation>算法 1 和 2</translation>
    </message>
    <message>
        <source>Tables of the subclassifier</source>
        <translation>子分类器的概率表</translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation>算法 1</translation>
    </message>
    <message>
        <source>Make a sink for each decision.</source>
        <translation>为每种决策建一个汇点。</translation>
    </message>
    <message>
        <source>Return Algorithm 2 of an empty u.</source>
        <translation>返回算法 2 对空 u 的结果。</translation>
    </message>
    <message>
        <source>Algorithm 2, given the states u</source>
        <translation>算法 2，给定状态 u</translation>
    </message>
    <message>
        <source>If u ends a block:</source>
        <translation>若 u 到达一个块的末尾：</translation>
    </message>
    <message>
        <source>with no feature left, return a sink;</source>
        <translation>没有剩余特征时，返回汇点；</translation>
    </message>
    <message>
        <source>else form the subclassifier,</source>
        <translation>否则构造子分类器，</translation>
    </message>
    <message>
        <source>and look for its γ in the cache.</source>
        <translation>并在缓存中查找其 γ。</translation>
    </message>
    <message>
        <source>On a hit, return the cached node.</source>
        <translation>命中时，返回缓存的节点。</translation>
    </message>
    <message>
        <source>For each state of the next feature:</source>
        <translation>对下一个特征的每个状态：</translation>
    </message>
    <message>
        <source>add it to u, and run Algorithm 2.</source>
        <translation>将其加入 u，运行算法 2。</translation>
    </message>
    <message>
        <source>Join the results in a node.</source>
        <translation>将各结果合成一个节点。</translation>
    </message>
    <message>
        <source>After a miss, cache it with [α, β).</source>
        <translation>若未命中，连同 [α, β) 存入缓存。</translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>The subclassifier after block %L1</source>
        <translation>块 %L1 之后的子分类器</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StudyFrame</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Sensitivity of your network</source>
        <translation>当前网络的灵敏度</translation>
    </message>
    <message>
        <source>Tar&amp;get:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>Evide&amp;nce:</source>
        <translation>证据(&amp;N)：</translation>
    </message>
    <message>
        <source>The Positive Class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>The Most Probable Class</source>
        <translation>最可能的类别</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Another Variable</source>
        <translation>其他变量</translation>
    </message>
    <message>
        <source>Not Observed</source>
        <translation>未观测</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 of %2 observed</source>
        <translation>已观测 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Largest sensitivity value of each table; ⚑ is above 1</source>
        <translation>各概率表的最大灵敏度值；⚑ 表示大于 1</translation>
    </message>
    <message>
        <source>No entry of this table has an effect.</source>
        <translation>此概率表的参数都没有影响。</translation>
    </message>
    <message>
        <source>Example instance</source>
        <translation>示例实例</translation>
    </message>
    <message>
        <source>Counted here but not in Explain, which reads only the features: %1.</source>
        <translation>此处计入，但只读取特征的“解释”不计入：%1。</translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation>填入典型状态</translation>
    </message>
    <message>
        <source>Probability %1 (prior), decision %2. Nothing is observed yet.</source>
        <translation>概率 %1（先验），决策 %2。尚无任何观测。</translation>
    </message>
    <message>
        <source>Probability %1 (posterior), decision %2</source>
        <translation>概率 %1（后验），决策 %2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StudyView</name>
    <message>
        <source>Analysing…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>No entry can move, since every variable has only one state.</source>
        <translation>每个变量都只有一个状态，因此没有可变动的参数。</translation>
    </message>
    <message>
        <source>Every entry is 0 or 1, and those are left out.</source>
        <translation>所有参数都是 0 或 1，而这类参数已略去。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SubclassifierPage</name>
    <message>
        <source>Subclassifier</source>
        <translation>子分类器</translation>
    </message>
    <message>
        <source>The tables that depend on u</source>
        <translation>取决于 u 的概率表</translation>
    </message>
    <message>
        <source>Tables of the subclassifier</source>
        <translation>子分类器的概率表</translation>
    </message>
    <message numerus="yes">
        <source>%n variable(s) can be removed, and the rest is the same for every u.</source>
        <translation>
            <numerusform>可移除 %n 个变量，其余部分对每个 u 都相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>These states are impossible together, so there is no subclassifier.</source>
        <translation>这些状态不可能同时出现，因此没有子分类器。</translation>
    </message>
    <message>
        <source>Nothing is known yet, so this is the whole classifier.</source>
        <translation>目前没有任何已知信息，因此这就是整个分类器。</translation>
    </message>
    <message>
        <source>The class itself splits the features, so u only gives it a new prior.</source>
        <translation>类变量本身就分割了特征，因此 u 只是给它一个新的先验。</translation>
    </message>
    <message>
        <source>The class gets a new prior and becomes the only parent of %1, which gets a new table.</source>
        <translation>类变量得到新的先验，并成为 %1 唯一的父节点；后者得到新的概率表。</translation>
    </message>
    <message>
        <source>What is removed is faded, and V marks the remaining features. The bold arc joins the class to H.</source>
        <translation>已移除的部分以淡色显示，V 标出其余特征。粗弧连接类变量和 H。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SuggestionList</name>
    <message>
        <source>Suggested classifiers</source>
        <translation>推荐的分类器</translation>
    </message>
    <message>
        <source>Looking for classifiers…</source>
        <translation>正在寻找分类器…</translation>
    </message>
    <message>
        <source>Predict %1</source>
        <translation>预测 %1</translation>
    </message>
    <message>
        <source>Diagnose %1</source>
        <translation>诊断 %1</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln of its causes</source>
        <translation>
            <numerusform>依据它的 %Ln 个原因</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %Ln finding(s)</source>
        <translation>
            <numerusform>依据 %Ln 项观测</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a Suggestion</source>
        <translation>采用推荐</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableBiasPanel</name>
    <message>
        <source>Bias in the table</source>
        <translation>表格中的偏见</translation>
    </message>
    <message>
        <source>Go to Cases</source>
        <translation>转到“样本”</translation>
    </message>
    <message>
        <source>Rows that each protected feature can flip</source>
        <translation>各受保护特征能翻转的行</translation>
    </message>
    <message>
        <source>Decisions in each group</source>
        <translation>各组的决策</translation>
    </message>
    <message>
        <source>Rows that can be flipped</source>
        <translation>可被翻转的行</translation>
    </message>
    <message>
        <source>Bias over a table</source>
        <translation>样本表上的偏见</translation>
    </message>
    <message>
        <source>How often each group gets each decision. Other features can make the rates differ even where no row flips.</source>
        <translation>各组得到每种决策的比例。即使没有任何行翻转，其他特征也可能使比例不同。</translation>
    </message>
    <message>
        <source>Real cases</source>
        <translation>真实样本</translation>
    </message>
    <message>
        <source>Open a table of cases to see how many of its rows are affected.</source>
        <translation>打开样本表，即可查看其中有多少行受到影响。</translation>
    </message>
    <message>
        <source>The rows of %1</source>
        <translation>%1 的各行</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>正在检查各行…</translation>
    </message>
    <message>
        <source>%1 not given</source>
        <translation>未给出 %1</translation>
    </message>
    <message numerus="yes">
        <source>The protected features alone can flip the decision in %1 of %Ln row(s) (%2).</source>
        <translation>
            <numerusform>仅凭受保护特征就能翻转 %Ln 行中 %1 行的决策（%2）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln row(s) that is not known.</source>
        <translation>
            <numerusform>有 %Ln 行尚不清楚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows with no decision are left out: %L1.</source>
        <translation>没有决策的行已略去：%L1 行。</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>改变的特征</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>翻转行数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>With</source>
        <translation>所作改变</translation>
    </message>
    <message>
        <source>The rows that %1 flips by itself. Click a line to load it.</source>
        <translation>仅凭 %1 就能翻转的行。单击一行可载入。</translation>
    </message>
    <message>
        <source>The rows that can be flipped. Click a line to load it.</source>
        <translation>可被翻转的行。单击一行可载入。</translation>
    </message>
    <message>
        <source>These are the first %L1; the command line lists all.</source>
        <translation>这里是前 %L1 行；命令行可列出全部。</translation>
    </message>
    <message>
        <source>any of them, also together</source>
        <translation>其中任意特征，含同时改变</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel the check</source>
        <translation>取消检查</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableDialog</name>
    <message>
        <source>Notes on the table</source>
        <translation>关于表格的提示</translation>
    </message>
    <message>
        <source>Share of the work done</source>
        <translation>已完成的比例</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableEditor</name>
    <message>
        <source>Ta&amp;ble</source>
        <translation>概率表(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the Table with &amp;Headings</source>
        <translation>复制概率表及表头(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Set to &amp;Zero</source>
        <translation>置零(&amp;Z)</translation>
    </message>
    <message>
        <source>Co&amp;mplement</source>
        <translation>补足(&amp;M)</translation>
    </message>
    <message>
        <source>Set the selected entry to what the rest of its row leaves of 1 (=)</source>
        <translation>将所选参数设为 1 减去该行其余参数之和（=）</translation>
    </message>
    <message>
        <source>&amp;Normalise</source>
        <translation>归一化(&amp;N)</translation>
    </message>
    <message>
        <source>Scale the selected rows so that they sum to 1 (N)</source>
        <translation>按比例缩放所选各行，使其和为 1（N）</translation>
    </message>
    <message>
        <source>Normalise &amp;All</source>
        <translation>全部归一化(&amp;A)</translation>
    </message>
    <message>
        <source>Scale every marked row so that it sums to 1 (Shift+N)</source>
        <translation>按比例缩放所有带标记的行，使其和为 1（Shift+N）</translation>
    </message>
    <message>
        <source>&amp;Go to the Next Marked Row</source>
        <translation>转到下一个带标记的行(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the next row that does not sum to 1 (G)</source>
        <translation>转到下一个和不为 1 的行（G）</translation>
    </message>
    <message>
        <source>Table tools</source>
        <translation>概率表工具</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) not summing to 1</source>
        <translation>
            <numerusform>%n 行的和不为 1</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Fill In from Causes…</source>
        <translation>按原因填表(&amp;F)…</translation>
    </message>
    <message>
        <source>Type one number for each cause, and get the whole table (noisy-OR or noisy-MAX)</source>
        <translation>为每个原因输入一个数，即可得到整张概率表（noisy-OR 或 noisy-MAX）</translation>
    </message>
    <message>
        <source>Fill In from Causes</source>
        <translation>按原因填表</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableFiles</name>
    <message>
        <source>Tables of cases</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>Learn from a Table</source>
        <translation>从样本表学习</translation>
    </message>
    <message>
        <source>Fit to a Table</source>
        <translation>用样本表拟合</translation>
    </message>
    <message>
        <source>The network has changed meanwhile. Please fit it again.</source>
        <translation>网络在此期间已有改动。请重新拟合。</translation>
    </message>
    <message>
        <source>Fitted the network to %1.</source>
        <translation>已用 %1 拟合网络。</translation>
    </message>
    <message>
        <source>Expect %1 right on new cases. It has learned from these rows, so they may score higher.</source>
        <translation>在新样本上的预期准确率为 %1。模型学习过这些行，因此它们的得分可能更高。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableKeys</name>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TermsTable</name>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>May move</source>
        <translation>可变方向</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Set the Cost of a Change</source>
        <translation>设置改变的成本</translation>
    </message>
    <message>
        <source>Set How a Feature May Change</source>
        <translation>设置特征的可变方式</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>only up</source>
        <translation>只升</translation>
    </message>
    <message>
        <source>only down</source>
        <translation>只降</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>不可变</translation>
    </message>
    <message>
        <source>How each feature may change</source>
        <translation>各特征的可变方式</translation>
    </message>
    <message>
        <source>Space locks a feature, chooses its direction or edits its cost.</source>
        <translation>按空格键可锁定特征、选择其方向或编辑其成本。</translation>
    </message>
    <message>
        <source>Either Way</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Only Up, Towards %1</source>
        <translation>只升，朝向 %1</translation>
    </message>
    <message>
        <source>Only Down, Towards %1</source>
        <translation>只降，朝向 %1</translation>
    </message>
    <message>
        <source>Not at All</source>
        <translation>不可变</translation>
    </message>
    <message>
        <source>Click to change it.</source>
        <translation>单击可更改。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TestTable</name>
    <message>
        <source>The unobserved features, the most worth observing first</source>
        <translation>未观测的特征，最值得观测的排在最前</translation>
    </message>
    <message>
        <source>Space edits the cost of a test.</source>
        <translation>按空格键可编辑检查的成本。</translation>
    </message>
    <message>
        <source>Observe next</source>
        <translation>下一步观测</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>信息量</translation>
    </message>
    <message>
        <source>Chance of a change</source>
        <translation>改变的概率</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>How much the result tells about the class, in bits.</source>
        <translation>该结果提供多少关于类别的信息，以比特计。</translation>
    </message>
    <message>
        <source>The probability that this result alone changes the decision.</source>
        <translation>仅凭此结果就改变决策的概率。</translation>
    </message>
    <message>
        <source>Tests are ranked by information divided by cost.</source>
        <translation>检查按信息量除以成本排序。</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 比特</translation>
    </message>
    <message>
        <source>Set the Cost of a Test</source>
        <translation>设置检查的成本</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Text</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage, such as 12.5%</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ThresholdPanel</name>
    <message>
        <source>Size of the diagram against the threshold</source>
        <translation>决策图规模随阈值的变化</translation>
    </message>
    <message>
        <source>Positive share and accuracy against the threshold</source>
        <translation>正类占比和准确率随阈值的变化</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Help to choose the threshold</source>
        <translation>辅助选择阈值</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>False positives (%)</source>
        <translation>假正例率（%）</translation>
    </message>
    <message>
        <source>True positives (%)</source>
        <translation>真正例率（%）</translation>
    </message>
    <message>
        <source>Change the Threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>This classifier takes the most probable class, so it has no threshold to choose.</source>
        <translation>此分类器选择最可能的类别，因此无需选择阈值。</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>更改决策规则</translation>
    </message>
    <message>
        <source>Some thresholds would take too long to compile.</source>
        <translation>部分阈值的编译耗时过长。</translation>
    </message>
    <message>
        <source>Size of the diagram</source>
        <translation>决策图的规模</translation>
    </message>
    <message>
        <source>Positive instances</source>
        <translation>正类实例</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>ROC curve, area %1</source>
        <translation>ROC 曲线，面积 %1</translation>
    </message>
    <message>
        <source>Most Accurate: %1</source>
        <translation>最准确的阈值：%1</translation>
    </message>
    <message>
        <source>Set the threshold that gets the most of these cases right: %1. New cases may fare worse.</source>
        <translation>采用在这些样本上准确率最高（%1）的阈值。在新样本上的效果可能较差。</translation>
    </message>
    <message>
        <source>The threshold is %1.</source>
        <translation>阈值为 %1。</translation>
    </message>
    <message>
        <source>Nodes at %1: %L2. Over all thresholds: from %L3 to %L4.</source>
        <translation>%1 时的节点数：%L2。在所有阈值下：从 %L3 到 %L4。</translation>
    </message>
    <message>
        <source>At %1, %2 of the instances are positive.</source>
        <translation>%1 时，%2 的实例为正类。</translation>
    </message>
    <message>
        <source>The accuracy is %1.</source>
        <translation>准确率为 %1。</translation>
    </message>
    <message>
        <source>It gives %1 true and %2 false positives. The area under the curve is %3. Left and Right move along the curve.</source>
        <translation>此时真正例率为 %1，假正例率为 %2。曲线下面积为 %3。按左、右方向键沿曲线移动。</translation>
    </message>
    <message>
        <source>Left and Right change the threshold.</source>
        <translation>按左、右方向键改变阈值。</translation>
    </message>
    <message>
        <source>By Costs…</source>
        <translation>按成本…</translation>
    </message>
    <message>
        <source>Choose the threshold by what the two errors cost.</source>
        <translation>根据两类错误的成本选择阈值。</translation>
    </message>
    <message>
        <source>Click a plot to set it. The positive class is “%1”.</source>
        <translation>单击图表即可设置。正类为“%1”。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ThresholdSlider</name>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Threshold as a number</source>
        <translation>阈值的数值</translation>
    </message>
    <message>
        <source>Change the Threshold</source>
        <translation>更改阈值</translation>
    </message>
    <message>
        <source>The decision is “%1” when its posterior is at least this.</source>
        <translation>当“%1”的后验概率不低于此值时，决策即为该类别。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TitleEdit</name>
    <message>
        <source>Name of the variable</source>
        <translation>变量名称</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ToolBar</name>
    <message>
        <source>No instance changed class</source>
        <translation>没有实例改变类别</translation>
    </message>
    <message>
        <source>1 instance changed class</source>
        <translation>1 个实例改变了类别</translation>
    </message>
    <message>
        <source>%1 instances changed class</source>
        <translation>%1 个实例改变了类别</translation>
    </message>
    <message>
        <source>Progress of the compile</source>
        <translation>编译进度</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>停止此任务</translation>
    </message>
    <message>
        <source>Turn the classifier into a decision diagram (F5)</source>
        <translation>将分类器转换为决策图（F5）</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TornadoView</name>
    <message>
        <source>Tornado chart</source>
        <translation>龙卷风图</translation>
    </message>
    <message>
        <source>How far each entry moves</source>
        <translation>各参数的变动幅度</translation>
    </message>
    <message>
        <source>by %1 either way</source>
        <translation>上下各 %1</translation>
    </message>
    <message>
        <source>all the way from 0 to 1</source>
        <translation>从 0 到 1 的全范围</translation>
    </message>
    <message>
        <source>Move each entry</source>
        <translation>各参数变动</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Posterior, entry lowered</source>
        <translation>参数调低后的后验概率</translation>
    </message>
    <message>
        <source>Posterior, entry raised</source>
        <translation>参数调高后的后验概率</translation>
    </message>
    <message>
        <source>No single entry has an effect. Choose another target or other evidence.</source>
        <translation>任何单个参数都没有影响。请选择其他目标或证据。</translation>
    </message>
    <message>
        <source>Posterior of %1</source>
        <translation>%1 的后验概率</translation>
    </message>
    <message>
        <source>Entry lowered</source>
        <translation>参数调低</translation>
    </message>
    <message>
        <source>Entry raised</source>
        <translation>参数调高</translation>
    </message>
    <message>
        <source>Bar %L1 of %L2: %3. The posterior is %4 with the entry lowered and %5 with it raised. Up and Down select a bar.</source>
        <translation>第 %L1 条，共 %L2 条：%3。参数调低时后验概率为 %4，调高时为 %5。按上、下方向键选择。</translation>
    </message>
    <message>
        <source>The widest swings (tornado chart)</source>
        <translation>最大的波动（龙卷风图）</translation>
    </message>
    <message>
        <source>At the right is each entry’s sensitivity, with ⚑ above 1.</source>
        <translation>右侧是各参数的灵敏度，大于 1 的标有 ⚑。</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TracedRun</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>The run goes on, but only its first %L1 steps are kept. Use fewer features to see it end.</source>
        <translation>运行仍在继续，但只记录了前 %L1 步。减少特征即可看到结尾。</translation>
    </message>
    <message>
        <source>The diagram begins with its sinks. The features will be taken in block order, from the top down.</source>
        <translation>决策图从汇点开始。特征将按分块顺序自上而下处理。</translation>
    </message>
    <message>
        <source>Add %1 to u.</source>
        <translation>将 %1 加入 u。</translation>
    </message>
    <message>
        <source>These states are impossible together, so nothing below them needs to be compiled.</source>
        <translation>这些状态不可能同时出现，因此其下无需编译。</translation>
    </message>
    <message>
        <source>No feature is left. This instance is decided as %1.</source>
        <translation>已没有剩余的特征。此实例的决策为 %1。</translation>
    </message>
    <message>
        <source>Hit: γ = %1 lies in %2. So this subclassifier decides like an earlier one: reuse %3.</source>
        <translation>命中：γ = %1 位于 %2 内。因此这个子分类器的决策与先前的某个相同：复用%3。</translation>
    </message>
    <message>
        <source>Miss: no cached interval holds γ = %1, so this subclassifier has to be compiled.</source>
        <translation>未命中：缓存中没有区间包含 γ = %1，因此必须编译这个子分类器。</translation>
    </message>
    <message>
        <source>Every state of %1 has its result. Join them in a new node, number %2.</source>
        <translation>%1 的每个状态都有了结果。将它们合成一个新节点，编号为 %2。</translation>
    </message>
    <message>
        <source>Every state of %1 has its result. They are the children of %2, so no new node is needed.</source>
        <translation>%1 的每个状态都有了结果。它们正是%2 的子节点，因此无需新节点。</translation>
    </message>
    <message>
        <source>Every state of %1 leads to %2, so there is nothing to test.</source>
        <translation>%1 的每个状态都通向%2，因此无需测试。</translation>
    </message>
    <message>
        <source>This subclassifier is done. Cache %1 for every γ in %2.</source>
        <translation>此子分类器已完成。缓存%1，供 %2 内的所有 γ 使用。</translation>
    </message>
    <message numerus="yes">
        <source>Done. The diagram has %n node(s), and decides every instance as the classifier does.</source>
        <translation>
            <numerusform>完成。决策图有 %n 个节点，对每个实例的决策都与分类器相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>u ends block %L1, and leaves a subclassifier.</source>
        <translation>u 到达块 %L1 的末尾，留下一个子分类器。</translation>
    </message>
    <message>
        <source>Intervals need two decisions and an H with two states, so there is no cache here.</source>
        <translation>区间要求有两种决策且 H 有两个状态，因此这里没有缓存。</translation>
    </message>
    <message>
        <source>Its coefficient is γ = %1. Is an equivalent one in the cache?</source>
        <translation>其系数为 γ = %1。缓存中有等价的吗？</translation>
    </message>
    <message>
        <source>Its decision is the same in every state of H, so it needs no γ.</source>
        <translation>它在 H 的每个状态下决策都相同，因此不需要 γ。</translation>
    </message>
    <message>
        <source>H is %1. There is no γ.</source>
        <translation>H 为 %1。没有 γ。</translation>
    </message>
    <message>
        <source>H is %1. γ = %2, and the sign is “%3”.</source>
        <translation>H 为 %1。γ = %2，符号为“%3”。</translation>
    </message>
    <message>
        <source>Cache hits: %L1. Sinks reached: %L2. A decision tree would have %3 of its %4 leaves by now.</source>
        <translation>缓存命中：%L1 次。到达汇点：%L2 次。若是决策树，此时已生成 %4 个叶节点中的 %3 个。</translation>
    </message>
    <message>
        <source>Hit: an earlier subclassifier here always gave this decision too. Reuse %1.</source>
        <translation>命中：此处先前有一个子分类器也总是给出此决策。复用%1。</translation>
    </message>
    <message>
        <source>Miss: no earlier subclassifier here always gave this decision, so it has to be compiled.</source>
        <translation>未命中：此处先前没有总是给出此决策的子分类器，因此必须编译。</translation>
    </message>
    <message>
        <source>This subclassifier is done. Cache %1 for all others here that always give this decision.</source>
        <translation>此子分类器已完成。缓存%1，供此处其他总是给出此决策的子分类器使用。</translation>
    </message>
    <message>
        <source>Within the first block, this is still the whole classifier.</source>
        <translation>在第一块之内，这仍是整个分类器。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TuningView</name>
    <message>
        <source>Goal</source>
        <translation>调参目标</translation>
    </message>
    <message>
        <source>Posterior to reach</source>
        <translation>要达到的后验概率</translation>
    </message>
    <message>
        <source>Changes that reach the goal</source>
        <translation>能达到调参目标的改动</translation>
    </message>
    <message>
        <source>Change the decision</source>
        <translation>改变决策</translation>
    </message>
    <message>
        <source>Make the posterior at least</source>
        <translation>使后验概率不低于</translation>
    </message>
    <message>
        <source>Make the posterior at most</source>
        <translation>使后验概率不高于</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>The decision becomes %1.</source>
        <translation>决策变为 %1。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Single changes that reach the goal, smallest first: %1 of %2. Select one to preview it.</source>
        <translation>能达到调参目标的单项改动共 %2 项，由小到大列出 %1 项。选择一项即可预览。</translation>
    </message>
    <message>
        <source>The posterior meets this goal already.</source>
        <translation>后验概率已达到此目标。</translation>
    </message>
    <message>
        <source>No change of a single entry reaches this goal.</source>
        <translation>只改动单个参数无法达到此目标。</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>调整 %1</translation>
    </message>
    <message>
        <source>The size of the change in the entry’s log-odds</source>
        <translation>参数的对数几率的变化幅度</translation>
    </message>
    <message>
        <source>Changes that reach a goal (tuning)</source>
        <translation>能达到目标的改动（调参）</translation>
    </message>
    <message>
        <source>Size
(log-odds)</source>
        <translation>幅度
（对数几率）</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ValueView</name>
    <message>
        <source>The terms under the surface</source>
        <translation>曲面的自变量</translation>
    </message>
    <message>
        <source>The sensitivity value as a surface</source>
        <translation>以曲面表示的灵敏度值</translation>
    </message>
    <message>
        <source>Over x₀ and q, with p on its slider</source>
        <translation>以 x₀ 和 q 为轴，p 由滑块设定</translation>
    </message>
    <message>
        <source>Over x₀ and p, with q on its slider</source>
        <translation>以 x₀ 和 p 为轴，q 由滑块设定</translation>
    </message>
    <message>
        <source>How high it is</source>
        <translation>灵敏度有多高</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariableFinder</name>
    <message>
        <source>Find a variable</source>
        <translation>查找变量</translation>
    </message>
    <message>
        <source>No variable matches “%1”.</source>
        <translation>没有与“%1”匹配的变量。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariableForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>What files, tables of cases and the command line call the variable</source>
        <translation>变量在文件、样本表和命令行中使用的名称</translation>
    </message>
    <message>
        <source>Shown instead of the name</source>
        <translation>代替名称显示</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Label:</source>
        <translation>标签：</translation>
    </message>
    <message>
        <source>States:</source>
        <translation>状态：</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>重命名变量</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>更改标签</translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation>重命名状态</translation>
    </message>
    <message>
        <source>Double-click a state, or just type, to rename it</source>
        <translation>双击状态或直接输入即可重命名</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Remove State</source>
        <translation>移除状态</translation>
    </message>
    <message>
        <source>Move State Up</source>
        <translation>上移状态</translation>
    </message>
    <message>
        <source>Move State Down</source>
        <translation>下移状态</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) about the removed state went with it.</source>
        <translation>
            <numerusform>涉及已移除状态的 %n 条规则已一并删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The states are no longer intervals, so tables of cases must now name them.</source>
        <translation>这些状态不再是区间，因此样本表中须直接写出状态名称。</translation>
    </message>
    <message>
        <source>state%1</source>
        <comment>a new state&apos;s name</comment>
        <translation>状态%1</translation>
    </message>
    <message>
        <source>Move State</source>
        <translation>移动状态</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariablePanel</name>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Select a variable to edit its name, its states and its table.</source>
        <translation>选择一个变量，即可编辑其名称、状态和概率表。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariationView</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply the preview</source>
        <translation>应用预览</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Discard the preview</source>
        <translation>放弃预览</translation>
    </message>
    <message>
        <source>Here the evidence is impossible, so there is no posterior and no decision.</source>
        <translation>此处证据不可能出现，因此没有后验概率，也没有决策。</translation>
    </message>
    <message>
        <source>Drag to preview a change.</source>
        <translation>拖动可预览改动。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Change Two Entries</source>
        <translation>更改两个参数</translation>
    </message>
    <message>
        <source>Preview: probability %1; the decision stays %2.</source>
        <translation>预览：概率为 %1；决策仍为 %2。</translation>
    </message>
    <message>
        <source>Preview: probability %1; the decision changes to %2.</source>
        <translation>预览：概率为 %1；决策变为 %2。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VerdictLine</name>
    <message>
        <source>Exact probabilities would take too long. These come from %1 samples, with a margin for 95% confidence.</source>
        <translation>计算精确概率耗时过长。这些概率由 %1 次抽样估计，并附 95% 置信水平的误差范围。</translation>
    </message>
    <message>
        <source>Show Counterexample</source>
        <translation>显示反例</translation>
    </message>
    <message>
        <source>Show counterexample</source>
        <translation>显示反例</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VerifyWorkspace</name>
    <message>
        <source>Kinds of check</source>
        <translation>检查的种类</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WeightChart</name>
    <message>
        <source>%1 has the weight %2. Without it the probability would be %3.</source>
        <translation>%1 的权重为 %2。没有它，概率将为 %3。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WhyPanel</name>
    <message>
        <source>The weight of each finding</source>
        <translation>各项观测的权重</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Probable reason</source>
        <translation>概率理由</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>保证</translation>
    </message>
    <message>
        <source>a sufficient reason, widened</source>
        <translation>放宽后的充分理由</translation>
    </message>
    <message>
        <source>Weight of each finding</source>
        <translation>各项观测的权重</translation>
    </message>
    <message>
        <source>◂ against · for ▸</source>
        <translation>◂ 反对 · 支持 ▸</translation>
    </message>
    <message>
        <source>Weighing the findings…</source>
        <translation>正在计算各项观测的权重…</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision to explain. Change a state.</source>
        <translation>此实例不可能出现，因此没有可解释的决策。请更改某个状态。</translation>
    </message>
    <message>
        <source>Nothing is observed yet. Choose states on the left, or begin with a typical case.</source>
        <translation>尚无任何观测。请在左侧选择状态，或从一个典型样本开始。</translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation>填入典型状态</translation>
    </message>
    <message>
        <source>Line %1 of %2.</source>
        <translation>%2 的第 %1 行。</translation>
    </message>
    <message>
        <source>Its true class is “%1”.</source>
        <translation>其真实类别为“%1”。</translation>
    </message>
    <message>
        <source>Observed so far: %1 of %2 features.</source>
        <translation>目前已观测 %2 个特征中的 %1 个。</translation>
    </message>
    <message>
        <source>“%1” is decided from a probability of %2.</source>
        <translation>概率达到 %2 即判为“%1”。</translation>
    </message>
    <message>
        <source>None: no choice of these findings reaches this confidence.</source>
        <translation>没有：这些观测无论怎样选取都达不到此置信度。</translation>
    </message>
    <message>
        <source>No choice of these findings was found that reaches this confidence.</source>
        <translation>在这些观测中，未找到能达到此置信度的组合。</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>未观测的特征能否改变决策尚不清楚。</translation>
    </message>
    <message>
        <source>Proven, and none is shorter.</source>
        <translation>已证明，且没有更短的。</translation>
    </message>
    <message>
        <source>Proven, though a shorter one may exist.</source>
        <translation>已证明，但可能还有更短的。</translation>
    </message>
    <message>
        <source>Proven, though it may have features to spare.</source>
        <translation>已证明，但可能含有多余的特征。</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>仍在搜索…</translation>
    </message>
    <message>
        <source>Show Only the Strongest</source>
        <translation>只显示最强的</translation>
    </message>
    <message>
        <source>Show All %L1 Findings</source>
        <translation>显示全部 %L1 项观测</translation>
    </message>
    <message>
        <source>It may have findings to spare.</source>
        <translation>它可能含有多余的观测。</translation>
    </message>
    <message>
        <source>None yet: the unobserved features can still change the decision. The Next Test tab tells which to observe first.</source>
        <translation>暂无：未观测的特征仍能改变决策。“下一项检查”选项卡会告诉您先观测哪一个。</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WishRow</name>
    <message>
        <source>Which reasons to list</source>
        <translation>列出哪些理由</translation>
    </message>
    <message>
        <source>The feature to avoid or to use</source>
        <translation>要避开或使用的特征</translation>
    </message>
    <message>
        <source>All reasons</source>
        <translation>所有理由</translation>
    </message>
    <message>
        <source>Reasons that avoid</source>
        <translation>理由须避开</translation>
    </message>
    <message>
        <source>Reasons that use</source>
        <translation>理由须使用</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WitnessPanel</name>
    <message>
        <source>The feature to do without</source>
        <translation>要去掉的特征</translation>
    </message>
    <message>
        <source>Go to This Case</source>
        <translation>转到此样本</translation>
    </message>
    <message>
        <source>Why a feature is needed</source>
        <translation>为什么需要某个特征</translation>
    </message>
    <message>
        <source>Makes it the instance. Back returns to this one.</source>
        <translation>将其设为当前实例。“后退”可回到此实例。</translation>
    </message>
    <message>
        <source>Why is it needed?</source>
        <translation>为什么需要它？</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>It is not: the rest of this reason guarantees the decision too.</source>
        <translation>并不需要：此理由的其余部分也能保证该决策。</translation>
    </message>
    <message>
        <source>No case that goes the other way was found, but none was ruled out either.</source>
        <translation>未找到决策不同的样本，但也未能排除其存在。</translation>
    </message>
    <message>
        <source>Without it, here is a case that goes the other way. %1</source>
        <translation>去掉它，理由就会涵盖下面这个决策不同的样本。%1</translation>
    </message>
    <message>
        <source>Choose a feature of the guarantee</source>
        <translation>选择保证中的一个特征</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Wording</name>
    <message>
        <source>%1 and %2</source>
        <extracomment>Joins the last two clauses of a list, such as &quot;A is x, B is y&quot; and &quot;C is z&quot;</extracomment>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the clauses of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>The decision is “%1” whatever the features are.</source>
        <translation>无论各特征取何状态，决策都为“%1”。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>after &apos;whenever&apos;</comment>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>The decision is “%1” whenever %2.</source>
        <translation>只要 %2，决策就为“%1”。</translation>
    </message>
    <message>
        <source>The decision stays “%1” even with every feature at its baseline.</source>
        <translation>即使所有特征都取基准状态，决策仍为“%1”。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>after &apos;if&apos;</comment>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>The decision stays “%1” if %2, with all else at its baseline.</source>
        <translation>如果 %2，其余特征都取基准状态，决策仍为“%1”。</translation>
    </message>
    <message>
        <source>If %1, the decision would be “%2”.</source>
        <translation>假如 %1，决策就会是“%2”。</translation>
    </message>
    <message>
        <source>If %1, the decision could be “%2”.</source>
        <translation>假如 %1，决策就可能是“%2”。</translation>
    </message>
    <message>
        <source>%1 were %2</source>
        <translation>%1 改为 %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>%1 is %2 (%3)</source>
        <extracomment>The class, its state and the posterior</extracomment>
        <translation>%1 为 %2（%3）</translation>
    </message>
    <message>
        <source>%1 more findings hold</source>
        <translation>另外 %1 项观测成立</translation>
    </message>
    <message>
        <source>%1 more features changed</source>
        <translation>另外 %1 个特征也改变</translation>
    </message>
    <message>
        <source>No finding is needed: %1 of all cases get this decision.</source>
        <translation>不需要任何观测：所有样本中有 %1 得到此决策。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>in a list of findings</comment>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>This finding alone leads to this decision %1 of the time: %2.</source>
        <translation>仅凭这项观测，就有 %1 的情况得到此决策：%2。</translation>
    </message>
    <message>
        <source>These %1 findings alone lead to this decision %2 of the time: %3.</source>
        <translation>仅凭这 %1 项观测，就有 %2 的情况得到此决策：%3。</translation>
    </message>
    <message>
        <source>over %L1%</source>
        <translation>超过 %L1%</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WorkspaceStack</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>See and edit the network and its tables</source>
        <translation>查看和编辑网络及其概率表</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Follow an instance through the diagram, and see why it is decided so</source>
        <translation>沿决策图追踪一个实例，了解它为何得到这样的决策</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Check what holds for all instances</source>
        <translation>检查对所有实例都成立的性质</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>See how a posterior depends on the numbers in the tables</source>
        <translation>查看后验概率如何随概率表中的数值变化</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Classify a table of cases, and choose a threshold</source>
        <translation>对样本表进行分类，并选择阈值</translation>
    </message>
    <message>
        <source>Go to the %1 workspace to export this</source>
        <translation>请转到“%1”工作区导出此项</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Follow the 2019 paper’s algorithm step by step</source>
        <translation>逐步跟随 2019 年论文的算法</translation>
    </message>
</context>
</TS>
