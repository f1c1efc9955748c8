<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Diagram</name>
    <message>
        <source>Export Diagram as Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Diagram as Data or Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s) unused</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every completion is impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Paths still open: %n classes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All paths of the reason: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every possible completion: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others at their baselines: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the change: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other instance: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This instance: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances that come here: %1 of %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those, on the lit paths:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) folded from here down. Click to unfold.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>impossible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>The program oddscope-layout is missing, so this is a plainer drawing. Install Oddscope again to get it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz took too long, so this is a plainer drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program oddscope-layout stopped before it had finished, so this is a plainer drawing. Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NetworkCanvas</name>
    <message numerus="yes">
        <source>%n more state(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NetworkCommands</name>
    <message>
        <source>Variable1</source>
        <comment>a new variable&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <comment>a new variable&apos;s state</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <comment>a new variable&apos;s state</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Variable(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) about the deleted variables went with them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewNetworkDialog</name>
    <message>
        <source>New Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the variables and arcs yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Naive Bayes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One class variable, the only parent of each feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Multi-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several class variables that are decided together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class variables:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Features:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Export Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report needs a diagram that is up to date. Click Compile, and then export again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ordered decision diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written by Oddscope %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This section is incomplete. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unobserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class: %1. The decision is “%2” when its posterior probability is at least %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class: %1. The decision is the most probable state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables: %1. Features: %2. Instances: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probabilities are sampled, with 95% confidence intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The ordered decision diagram has %Ln node(s). Each is a pie of how the instances that pass there end. A dashed edge is the first of two states.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only the surroundings of the path are drawn. A box counts the nodes folded into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision depends on features that are unobserved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is “%1”, whatever the unobserved features turn out to be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit cut this list short. The first is proven shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit cut this list short, and there may be a shorter one than the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the shortest of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no decision to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Robustness: at least %n feature(s) must change before the decision can.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every possible instance gets this decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sufficient reasons (PI explanations)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MC explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baselines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would change the decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counterexample: the decision is “%1” for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes “%1” with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier is monotonic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier is not monotonic, but would be with the states of %1 reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier is not monotonic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier is biased with respect to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier is not biased with respect to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule fails: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No possible instance meets this rule: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule holds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule %1 cannot be checked. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this instance, the posterior of %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table entry has an effect on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the entries that move it most. Where a derivative lies beyond ±1, an error in the entry makes a larger error in the posterior.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The work needs more than the %1 MB of memory that it may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block algorithm would have to go through every instance of %1 features or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the default method, or fewer features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the most influential features and drop the other %1. Keep: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the least influential features: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zeros in the tables tie too many features together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This classifier is too large: compiling it would take hours at least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram would not fit in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram has grown past %1 edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An order must name every feature once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram is too large to answer this exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only classifiers with the same features can be compared. One of these lacks %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 states in one classifier and %3 in the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>irrelevant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>increasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decreasing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; should have the form VARIABLE=STATE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule names %1 twice. For any of several states, write %1=A|B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves %2 no state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no decision &quot;%1&quot;. Did you mean %2? The decisions are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule concludes one decision or, after &quot;not&quot;, any but one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; has no &quot;-&gt;&quot;. Write it as &quot;A=yes &amp; B=no -&gt; DECISION&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a feature of the classifier. Its features are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule must conclude a state of each class variable (%1), and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This classifier decides only for or against %1, so a rule cannot speak of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or its folder is read-only. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written because its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a diagram file must end in .json, .dot, .gv, .c or .py.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 and was read as Windows-1252. If names look wrong, save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comments suggest that aGrUM wrote this file, with the first parent changing fastest. It was read in the standard order, with the last parent fastest; if it comes from aGrUM, open it in the other order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gzip data are damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; does not end with a semicolon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list is longer than the limit of %1 items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an influence diagram: &quot;%1&quot; is a decision or utility node. Oddscope reads Bayesian networks with chance nodes only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network has continuous nodes, such as &quot;%1&quot;. Oddscope reads discrete networks only; discretise it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a dynamic Bayesian network. Oddscope reads static networks only; unroll it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined only by an expression. Generate its table in the tool that wrote the file, and save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has a second table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; has a second default row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice, with different numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no row for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends too early; it may have been cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a name but found &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number but found &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot; but found &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has more than the limit of %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables have more than the limit of %1 states in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is declared twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state of &quot;%1&quot; has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has the state &quot;%2&quot; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is not declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a state of &quot;%2&quot;, whose states are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 parents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice as a parent of &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; would have %2 entries; the limit for all tables together is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; has the wrong number of entries here: %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the negative number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sums to %2 instead of 1, so it is not a probability distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arcs form a cycle through: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no probability table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that did not sum to 1 were rescaled. The furthest off was %1, which summed to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More warnings like the last one follow from here and are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested more deeply than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number but found &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 tags and attributes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not well-formed XML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not valid JSON here. Look for a missing or extra comma, a comment, or text without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a number that is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a list in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &quot;true&quot; or &quot;false&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a list with a number for each state (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a JSON file, but not an Oddscope project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has format version %1 and comes from a newer Oddscope. This one reads up to version %2; update it to open the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format version %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unknown key &quot;%1&quot; was ignored, and will not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of &quot;%1&quot; is not usable, and was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intervals of &quot;%1&quot; do not fit its states, and were ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a variable and one of its states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project holds the value %1, which cannot be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of states of &quot;%1&quot; is given as %2, but its list has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table is not closed by &quot;}&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a noisy-MAX node whose full table is not in the file. Save the network with full tables, or as XDSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text after the end of the network was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block holds a table, but is not a node of the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no &quot;define node %1&quot; before this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a fragment of a network: its link &quot;%1&quot; is disconnected. Connect it in Netica first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an object-oriented network, built from several classes. Oddscope reads plain networks only; save it from Hugin as a flat network first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network has function nodes, such as &quot;%1&quot;. Oddscope reads chance nodes only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States of &quot;%1&quot; that had the same name were numbered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; is empty, and was taken as uniform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comments in the table of &quot;%1&quot; list its rows in another order than the format prescribes. The format&apos;s order was used; check this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Markov network. Oddscope reads Bayesian networks only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This UAI file is of the kind %1. Oddscope reads the kind BAYES only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too short for the tables that this number calls for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table must have between 1 and %1 variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several tables end in the variable %1. In a Bayesian network each table lists the parents first and its own variable last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text after the last table was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a node of the kind %2, which Oddscope does not read. Change it to a general chance node in GeNIe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The noisy-MAX node &quot;%1&quot; needs strengths that list each state of each parent once, and parameters that are not negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry must name a state for each parent of &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds several networks; only the first was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a web page, not a network. Download the raw file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This XML file holds &quot;%1&quot;. Of the XML formats, Oddscope reads XMLBIF and XDSL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a network in Microsoft&apos;s DSC format. Save it as BIF or NET instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the network itself. Download the real file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a %1 archive. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a PDF document, not a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a table of cases, not a network. A classifier can be learned from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a binary file of Netica, Hugin or R. Save the network from there as DNE, NET or BIF instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither an Oddscope project nor a network in BIF, NET, XMLBIF, XDSL, DNE or UAI format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in the extension of a format that can be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold the choice of class, features and rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold saved instances or if-then rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold baselines, protected features or the order of features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The intervals that turn numbers into states are not written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network without variables can be saved only as a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some names had to be put in quotation marks, which not every tool reads in BIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format does not allow some names of variables, which were changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format does not allow some names of states, which were changed in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UAI holds no names. Variables and states are numbered in their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UAI holds no title, description, labels or positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is too large to be opened again. The limits are %1 variables, %2 states and %3 table entries in all, and %4 parents for one variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XDSL needs parents before their children, so the variables were reordered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some variables have only one state, which GeNIe may refuse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is too densely connected for exact inference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about fewer variables, or remove some arcs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier names a variable that is not in the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is named twice among the classes and features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class variable first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class variables have more than %1 joint states. Choose fewer of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A threshold needs a single class variable. Several use the most probable rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threshold must lie between 0 and 1, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positive state is not a state of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a probability. Type a number such as 0.25 or a fraction such as 1/4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2 of the pasted cells holds “%3”, which is not a probability.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted cells are %1 × %2 (rows × columns), and there is room for %3 × %4 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of “%1” would have %2 entries, and the editor allows %3. Give it fewer parents or states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other entries of the row already sum to more than 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” already has a state named “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable needs at least two states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template has 1 to %1 class variables and 1 to %2 features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another variable is already named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;: the network is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;. Did you mean &quot;%2&quot;? The variables are: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no state &quot;%2&quot;. Did you mean &quot;%3&quot;? Its states are: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has two states named &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a parent that is not in the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the parent %2 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of %1 has %2 entries, but needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arcs form a cycle through %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two variables are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row P(%1) must hold probabilities that sum to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence is impossible: the network gives it a probability of zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the three terms is a probability, so it lies between 0 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target implies the entry&apos;s class states, so it cannot be more probable than they are: q must be at most p.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target rules out the entry&apos;s class states, so the two cannot add up to more than 1: q must be at most 1 − p.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every class variable must be a root. Not a root: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class variable may be observed. Observed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every variable that is not a class must be observed. Not observed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target must name a state of every class variable. Not named: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target may name only class variables. Not a class: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only one state, so its entries cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two entries of one row cannot move independently. Choose one from another row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no variables to paste. Select some and copy them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already an instance named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson needs a title, &quot;# Title&quot;, and then at least one step, &quot;## Step&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson starts with its title, as in &quot;# Title&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson cannot hold links or pictures. Write an address as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson has only one title. Start a step with &quot;##&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block is never closed with a line of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene belongs to a step. Put a line &quot;## Step&quot; before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices belong before the &quot;---&quot; that starts the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step has only one &quot;---&quot;, which starts its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has choices but no answer. Start the answer with a line &quot;---&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of this step&apos;s choices is marked as right with &quot;[x]&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson may have at most %1 kB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson cannot be opened: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3, written with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This action takes the form &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This action needs an example. Put a line such as &quot;example: box-office&quot; before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This example chooses the most probable class, so it has no threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no parents, so its entries have no condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the &quot;|&quot;, give a state for each parent of %1 and no more: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no entry to move. Put an &quot;entry:&quot; line before this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; needs a colon and a value after it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::About</name>
    <message>
        <source>Shows why a Bayesian network classifier decides as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Papers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddscope&apos;s own code is under the MIT licence, which follows below. This program includes QCustomPlot, and is therefore distributed under the terms of the GNU General Public License, version 3. It comes with no warranty. Graphviz runs in a separate program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Oddscope</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Application</name>
    <message>
        <source>The window was still busy after ten minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write a picture to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Banner</name>
    <message>
        <source>Close this notice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BaselinePanel</name>
    <message>
        <source>The baseline of each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the default baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Default Baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature&apos;s first state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature&apos;s last state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>First states, with %n changed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last states, with %n changed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Baseline of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a Baseline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BiasPanel</name>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the features that must not decide. A decision is biased if changing only those can change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protected features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias of the classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias of the present decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision on the present instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Protected Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biased: the protected features alone change some decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not biased: the protected features alone never change a decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biased: the protected features alone turn “%1” into “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every feature a state, or click a path in the diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not biased: it is “%1” whatever the protected features are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BlocksPanel</name>
    <message>
        <source>Width of the block order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features are coloured by block. A variable with a thick outline splits off the blocks that it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splits %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splits %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block order has width w = %1. That bounds the diagram to O(2ʷ) nodes, and 2ʷ is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no diagram yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram is in another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in Block Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a block, or a node of the diagram, to see its subclassifier.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseControls</name>
    <message>
        <source>The case of Table 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry is a feature&apos;s, for its observed state or another, or a class prior. It is compatible when the target agrees with its class states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level above which a sensitivity value counts as high</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CheckPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ClassifierPanel</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method of compiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most probable class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks (2019 paper)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both methods give the same decisions. The automatic one is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features and their order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Positive State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the network has variables, choose its class and its features here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another class variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this class variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the instances on which another classifier with the same features decides differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep This Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the other classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result of the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With another threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the diagram before the last edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a kept diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other is “%1” as it was kept at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks and projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present threshold is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This classifier picks the most probable class, so it has no threshold. Choose something else to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a table or the threshold, and compile again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this diagram, then edit the network or open another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a project, or a network to be given the present roles and rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same: the two agree on every instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ on %1 of %2 instances (%3). In the present network that has probability %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the %1 commonest kinds of change are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>example</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CompileStatus</name>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reordering the diagram…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a smaller diagram…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not compiled yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>compiled in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows your edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posteriors and the diagram show a preview: a table entry is being tried out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a Table Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: the classifier has changed since this diagram was compiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Feature(s) and Compile</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Feature(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DecisionSummary</name>
    <message>
        <source>Posterior and completions of each decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probability of the class, given the observed features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many ways of filling in the unobserved features end in this decision. It is a count, not a probability.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network gives these states a probability of zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile to see how robust this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every possible instance gets this decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robustness 1: changing a single feature can flip it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Robustness %n: it takes %n changed features to flip it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The diagram is out of date, and decides otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decision yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile to see which decisions can still be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guaranteed, whatever the unobserved features turn out to be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No completion of these states is possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The unobserved features can still lead to %n decisions.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>impossible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DecisionSurface</name>
    <message>
        <source>Posterior of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DiagramPanel</name>
    <message>
        <source>Ordered decision diagram (ODD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notice about the diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise the Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for an order of the features that needs fewer nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram as Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram as Data or Code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the arrow keys to walk the diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln node(s) shown</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Document</name>
    <message>
        <source>Moving one feature at a time finds no smaller diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise the Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a class variable and its features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class variables have too many joint states. Choose fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryAccount</name>
    <message>
        <source>Sensitivity value %1, which is high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity value %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evidence disagrees with the entry&apos;s feature parents, so f(x) = %1 for every x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 1: the constant case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At x₀ = %1 their formula divides by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x may fall by %1, to %2, before the decision changes to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x may rise by %1, to %2, before the decision changes to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value of x leads to another decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At x = %1 the evidence is impossible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 1: the observed state of a feature, compatible with the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 1: the observed state of a feature, not compatible with the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 1: another state of a feature, compatible with the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 1: another state of a feature, not compatible with the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 2: a class prior, compatible with the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposition 2: a class prior, not compatible with the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p = %1 is the posterior of the entry&apos;s state, and q = %2 that of the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p = %1 is the posterior of the entry&apos;s class parents, and q = %2 that of the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propositions 1 and 2 do not apply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryModel</name>
    <message>
        <source>freely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number in one of the network&apos;s tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensitivity value: how fast the posterior follows the entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the entry may fall before the decision changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the entry may rise before the decision changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntrySlider</name>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryTable</name>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries and their sensitivity values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show entries with no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single entry has an effect. Choose another target or other evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with an effect: %1 of %2. With a high value (⚑ above 1): %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sensitivity table to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Sensitivity Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExamplePanel</name>
    <message>
        <source>The instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the second instance the present one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain this instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This instance is impossible: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is “%1” for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes “%1” with %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExperimentView</name>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of high values by the number of class variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling classifiers… %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class priors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one class variable to four, the share goes from %1 to %2 for class priors and from %3 to %4 for feature entries. The bars are 95% confidence intervals.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExplainWorkspace</name>
    <message>
        <source>Kinds of explanation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureChooser</name>
    <message>
        <source>Search the variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose many features at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Suggested Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add All &amp;Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add All That Are Listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove All That Are Listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Suggested Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) chosen.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choosing features…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln less influential leaf variable(s) left out, to keep compiling quick.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Feature(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Feature(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureDelegate</name>
    <message>
        <source>every</source>
        <comment>in every reason</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some</source>
        <comment>in some reasons</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <comment>in no reason</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>whether a feature is in a reason</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in every sufficient reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in some sufficient reasons, but not in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in no sufficient reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in every sufficient reason. Whether it is in any is unknown, since not all have been found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this feature unobserved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureList</name>
    <message>
        <source>Left and Right choose a state. Delete leaves a feature unobserved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unobserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureOrder</name>
    <message>
        <source>Order of the features, from the top of the diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for an order that makes the diagram smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the order that the compiler chose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a feature to move its row in the diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the feature up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the feature down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder the Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reordering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram is not in this order yet. Compile it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), from %1 before</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With every feature tested on every path: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FigureView</name>
    <message>
        <source>Figure 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space of a feature&apos;s entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space of a class prior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class prior: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature entry: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above %1: %2 of the feasible region, %3 of the plane.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FileDialogs</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FunctionPlot</name>
    <message>
        <source>Sensitivity function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In Around x₀</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior f(x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admissible deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangent, slope %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FunctionView</name>
    <message>
        <source>Sensitivity function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the function says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move x, select an entry and give a number from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::InstancePanel</name>
    <message>
        <source>Choosing %1 would make the instance impossible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing %1 would change the decision to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing %1 would guarantee %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state of each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a feature is in every sufficient reason, in some or in none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an instance of a chosen decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick another instance in the same way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name and keep instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave every feature unobserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shape marks each state that would change the decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shape marks each state that would settle the decision.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::IntervalView</name>
    <message>
        <source>Equivalence interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficient %1 lies in the interval from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::KeptMenu</name>
    <message>
        <source>&amp;Keep This Instance…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep This Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LegendStrip</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an edge or a node to pick a path.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lesson: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonPlayer</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words of this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set this step&apos;s scene again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step needs its example, unchanged. Press ↺ to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonStage</name>
    <message>
        <source>Set the Lesson&apos;s Threshold</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::MainWindow</name>
    <message>
        <source>Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no workspace or panel named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddscope ended unexpectedly while “%1” had unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a new network…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a network or a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn from a Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from a table of cases…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Space of &amp;Sensitivity Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore sensitivity in 3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Network for Another Tool…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Minimise the Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file or an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help on This Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Oddscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an E&amp;xample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the class, the rule and the features (F9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the lessons (F8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ManualWindow</name>
    <message>
        <source>Pages of the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw &amp;Arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete from the Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select All Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear &amp;Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier decides on the selected variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier observes the selected variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected variables are neither class nor feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay &amp;Out the Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space Evenly &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Variable Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Observe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unobserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Arc From</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkCanvas</name>
    <message>
        <source>Name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of its table does not sum to 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkEditor</name>
    <message>
        <source>Network editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The posteriors cannot be shown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Variable…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This evidence is impossible. Click an observed state to undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That arc would close a cycle: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the arc&apos;s child, or choose it with the arrow keys and press Enter. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete removes the arc from “%1” to “%2” and averages the rows that it told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to add a variable. The first is the class, and later ones are features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the file&apos;s own positions. Zoom in (Ctrl+wheel), or try Arrange &gt; Lay Out the Network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+wheel) to see the probabilities. Drag to pan. Shift+drag selects several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a state to observe it. Drag one node onto another for an arc. Shift+drag selects several.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the network…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click anywhere to add a variable, or press N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no network yet. Draw one in the Model workspace.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::OverviewMap</name>
    <message>
        <source>Overview map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PairView</name>
    <message>
        <source>Two entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The posterior over two entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs entries of two different rows, and the network has only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Panel</name>
    <message>
        <source>There is no network yet. Open a file or an example, or draw one in the Model workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Start Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up the Classifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classifier has changed. Compile it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile the classifier into a decision diagram first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PaperPanel</name>
    <message>
        <source>The paper&apos;s space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a classifier to see its entries here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entries are shown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an entry to select it. Each case has its own entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the %L1 entries with the largest values are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected entry has no effect on this instance, so it has no point here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PartControls</name>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PathNavigator</name>
    <message>
        <source>Move a Feature</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PickMenu</name>
    <message>
        <source>At Random, All Equally &amp;Likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At Random, Drawn from the &amp;Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Most &amp;Probable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Most &amp;Robust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L&amp;east Robust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No instance has this decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This decision is so rare that the draw was steered towards it. It follows the network only roughly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the best instance that a limited search found. It is not proven to be the best of all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Placement</name>
    <message>
        <source>Lay Out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Plot</name>
    <message>
        <source>Export Plot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table of the numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Plot3d</name>
    <message>
        <source>Drag or press the arrow keys to turn the plot, and hold Shift to move it. Use the wheel, plus and minus to zoom. Home resets the view. Page Up and Page Down pick a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PointView</name>
    <message>
        <source>One Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point in the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensitivity function of the point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The term that the slice holds fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, sliced at this %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProbabilityModel</name>
    <message>
        <source>This row does not sum to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Table Entry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProbabilityTable</name>
    <message>
        <source>Probability table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complement</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProjectFiles</name>
    <message>
        <source>Cannot Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects and networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file was read with %n warning(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables were read with the first parent changing fastest, as aGrUM writes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read in the Other Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oddscope project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written, but its format cannot hold everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A share counts all instances alike. A probability weighs each by how likely it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monotonicity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect of each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monotonic: later states never lower the decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not monotonic, whichever features are reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not monotonic, but it would be after reversing the states of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes several changes at once to see this, as the instances between are impossible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What moving one feature to a later state can do. Decisions rise in this order: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonList</name>
    <message>
        <source>1 feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n features</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonPanel</name>
    <message>
        <source>PI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prime implicant (PI) explanation, or sufficient reason, guarantees the decision whatever the other features are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observe Only These</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A minimum cardinality (MC) explanation keeps the decision with the fewest features off their baselines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Would Change It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contrastive reason changes the decision, and touches no feature that it could do without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply This Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop looking for more explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show and change the baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision to explain. Change a state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An MC explanation needs a state for every feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision still depends on unobserved features. Choose states for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing would: every possible instance gets this decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first is proven shortest. Looking for the rest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first is not yet proven shortest. Looking for the rest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cut short, so there may be more. The first is proven shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cut short, so there may be more. The first is not proven shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2, shortest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 in all, shortest first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Recovery</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RobustnessPanel</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robustness of an instance is the fewest features that must change to get another decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram of robustness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances by robustness and decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible instances (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar or a number to load such an instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact counts would take too long. These are estimated from %1 samples of each decision, and may miss rare values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RoleLegend</name>
    <message>
        <source>Classes are filled, features have a solid outline, hidden variables a dashed one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RowHeader</name>
    <message>
        <source>Features, in the diagram&apos;s order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
The decision never depends on: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed: %1
Solid: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RuleEditor</name>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is never “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is always “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, then the decision is not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, then the decision is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the decision is or is not the chosen one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the decision is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the decision is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RulesPanel</name>
    <message>
        <source>The rule holds. Instances that it covers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule fails on %1 of the %2 instances that it covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule holds, but only because no possible instance meets its condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule holds if every possible instance that meets its condition gets its decision. Rules are saved with the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the selected rule holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SensitivityWorkspace</name>
    <message>
        <source>All entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tornado</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network, shaded by sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s space</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SharesView</name>
    <message>
        <source>values above %1 (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares at this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares at every level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class priors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values above the level (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed with x₀, p and q uniform and independent: over the whole feasible region for multi-dimensional classifiers, and over its boundary plane for one-dimensional ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multi-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features, multi-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features, one-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priors, multi-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priors, one-dimensional</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SlicePlot</name>
    <message>
        <source>The value on a slice through the point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SpaceScene</name>
    <message>
        <source>Feasible and above %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry above %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infeasible point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-dimensional: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not feasible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SpaceWords</name>
    <message>
        <source>Observed state, compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed state, not compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another state, compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another state, not compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class prior, compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class prior, not compatible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p: the posterior of the entry&apos;s class state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p: the posterior of the class states in the entry&apos;s row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x₀: the present value of the table entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>q: the posterior of the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At x₀ = %1 the formula %2 divides by zero: the three terms do not determine a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value %1 is %2, which is above %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value %1 is %2, which is not above %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value = %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StartPage</name>
    <message>
        <source>See why a Bayesian network classifier decides as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. You can also drop a file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepPage</name>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StudyFrame</name>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity of your network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tar&amp;get:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evide&amp;nce:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Positive Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Most Probable Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior %1, decision %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest sensitivity value of each table; ⚑ is above 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry of this table has an effect.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StudyView</name>
    <message>
        <source>Analysing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry can move, since every variable has only one state.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SubclassifierView</name>
    <message>
        <source>Subclassifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is known so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables of the subclassifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the subclassifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the subclassifier…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features of the earlier blocks need states. Click a node of the diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subclassifier on entering block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is known yet, so this is the whole classifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known so far (u): %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These states are impossible together, so there is no subclassifier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dots are a sample of the instances v of the remaining features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot is an instance v of the remaining features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every u of this sign whose coefficient γ lies in [α, β) divides them in the same way, and so leads to the same node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision no longer depends on its state, so the remaining features cannot change it and there is no interval to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equivalence intervals need two decisions and an H with two states. Here the algorithm goes through every instance instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableEditor</name>
    <message>
        <source>Ta&amp;ble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Table with &amp;Headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set to &amp;Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mplement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the selected entry to what the rest of its row leaves of 1 (=)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normalise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the selected rows so that they sum to 1 (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale every marked row so that it sums to 1 (Shift+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the Next Marked Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next row that does not sum to 1 (G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) not summing to 1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TermControls</name>
    <message>
        <source>Not feasible. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Text</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage, such as 12.5%</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ThresholdSlider</name>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold as a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An instance is positive when the posterior of the positive state is at least this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the Threshold</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TitleEdit</name>
    <message>
        <source>Name of the variable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ToolBar</name>
    <message>
        <source>No instance changed class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 instance changed class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 instances changed class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the classifier into a decision diagram (F5)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TornadoView</name>
    <message>
        <source>Tornado chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each entry moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1 either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all the way from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move each entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior, entry lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior, entry raised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single entry has an effect. Choose another target or other evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry lowered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry raised</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TuningView</name>
    <message>
        <source>Tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posterior to reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes that reach the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the posterior at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the posterior at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the change in the entry&apos;s log-odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision becomes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the change of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single changes that reach the goal, smallest first: %1 of %2. Select one to preview it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The posterior meets this goal already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change of a single entry reaches this goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ValueView</name>
    <message>
        <source>Value Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terms under the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sensitivity value as a surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over x₀ and q, with p on its slider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over x₀ and p, with q on its slider</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariableFinder</name>
    <message>
        <source>Find a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variable matches “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariableForm</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What files, tables of cases and the command line call the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown instead of the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a state, or just type, to rename it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move State Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move State Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) about the removed state went with it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The states are no longer intervals, so tables of cases must now name them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state%1</source>
        <comment>a new state&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariablePanel</name>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a variable to edit its name, its states and its table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariationView</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the evidence is impossible, so there is no posterior and no decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to preview a change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview: posterior %1; the decision stays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview: posterior %1; the decision changes to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Two Entries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VerdictLine</name>
    <message>
        <source>Exact probabilities would take too long. These come from %1 samples, with a margin for 95% confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Counterexample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show counterexample</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VerifyWorkspace</name>
    <message>
        <source>Kinds of check</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Wording</name>
    <message>
        <source>%1 and %2</source>
        <extracomment>Joins the last two clauses of a list, such as &quot;A is x, B is y&quot; and &quot;C is z&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the clauses of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is “%1” whatever the features are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>after &apos;whenever&apos;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision is “%1” whenever %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision stays “%1” even with every feature at its baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>after &apos;if&apos;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decision stays “%1” if %2, with all else at its baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, the decision would be “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, the decision could be “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WorkspaceStack</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See and edit the network and its tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow an instance through the diagram, and see why it is decided so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what holds for all instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how a posterior depends on the numbers in the tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classify a table of cases, and choose a threshold</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
