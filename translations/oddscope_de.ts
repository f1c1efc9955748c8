<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Diagram</name>
    <message>
        <source>Export Diagram as Picture</source>
        <translation>Diagramm als Bild exportieren</translation>
    </message>
    <message>
        <source>Export Diagram as Data or Code</source>
        <translation>Diagramm als Daten oder Code exportieren</translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation>JSON-Daten</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz-Graph</translation>
    </message>
    <message>
        <source>C function</source>
        <translation>C-Funktion</translation>
    </message>
    <message>
        <source>Python function</source>
        <translation>Python-Funktion</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s) unused</source>
        <translation>
            <numerusform>%n Merkmal ungenutzt</numerusform>
            <numerusform>%n Merkmale ungenutzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Every completion is impossible</source>
        <translation>Jede Vervollständigung ist unmöglich</translation>
    </message>
    <message numerus="yes">
        <source>Paths still open: %n classes</source>
        <translation>
            <numerusform>Noch offene Pfade: %n Klasse</numerusform>
            <numerusform>Noch offene Pfade: %n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>All paths of the reason: %1</source>
        <translation>Alle Pfade des Grundes: %1</translation>
    </message>
    <message>
        <source>Every possible completion: %1</source>
        <translation>Jede mögliche Vervollständigung: %1</translation>
    </message>
    <message>
        <source>Others at their baselines: %1</source>
        <translation>Übrige im Basiszustand: %1</translation>
    </message>
    <message>
        <source>After the change: %1</source>
        <translation>Nach der Änderung: %1</translation>
    </message>
    <message>
        <source>The other instance: %1</source>
        <translation>Die andere Instanz: %1</translation>
    </message>
    <message>
        <source>This instance: %1</source>
        <translation>Diese Instanz: %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n mehr</numerusform>
            <numerusform>und %n mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: %3 (%4)</source>
        <translation>%1 %2: %3 (%4)</translation>
    </message>
    <message>
        <source>Instances that come here: %1 of %2 (%3)</source>
        <translation>Instanzen, die hierher gelangen: %1 von %2 (%3)</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Of those, on the lit paths:</source>
        <translation>Davon auf den hervorgehobenen Pfaden:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) folded from here down. Click to unfold.</source>
        <translation>
            <numerusform>Ab hier ist %Ln Knoten eingeklappt. Zum Aufklappen klicken.</numerusform>
            <numerusform>Ab hier sind %Ln Knoten eingeklappt. Zum Aufklappen klicken.</numerusform>
        </translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>%1, node %2</source>
        <translation>%1, Knoten %2</translation>
    </message>
    <message>
        <source>Decision: %1</source>
        <translation>Entscheidung: %1</translation>
    </message>
    <message>
        <source>on the path</source>
        <translation>auf dem Pfad</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) folded</source>
        <translation>
            <numerusform>%Ln Knoten eingeklappt</numerusform>
            <numerusform>%Ln Knoten eingeklappt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is taken and leads to %2</source>
        <translation>%1 ist gewählt und führt zu %2</translation>
    </message>
    <message>
        <source>%1 leads to %2</source>
        <translation>%1 führt zu %2</translation>
    </message>
    <message>
        <source>None of those is on the lit paths.</source>
        <translation>Keine davon liegt auf den hervorgehobenen Pfaden.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Under a sink: the instances on the lit paths, and all of its instances. Keep it short.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Nodes: %1, where a path skips each test that makes no difference.
As the 2019 paper counts, with every feature tested on every path: %2.</source>
        <translation>Knoten: %1, wenn ein Pfad jeden Test auslässt, der nichts ändert.
Nach Zählung des Artikels von 2019, mit jedem Merkmal auf jedem Pfad: %2.</translation>
    </message>
    <message>
        <source>TikZ picture for LaTeX</source>
        <translation>TikZ-Grafik für LaTeX</translation>
    </message>
    <message numerus="yes">
        <source>A focus on %1 of %Ln feature(s).</source>
        <translation>
            <numerusform>Ein Fokus auf %1 von %Ln Merkmal.</numerusform>
            <numerusform>Ein Fokus auf %1 von %Ln Merkmalen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) held as in this instance.</source>
        <translation>
            <numerusform>%Ln weiteres ist wie in dieser Instanz festgehalten.</numerusform>
            <numerusform>%Ln weitere sind wie in dieser Instanz festgehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left unobserved, which may yet change the decision.</source>
        <translation>
            <numerusform>%Ln ist unbeobachtet und kann die Entscheidung noch ändern.</numerusform>
            <numerusform>%Ln sind unbeobachtet und können die Entscheidung noch ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>Festgehalten: %1</translation>
    </message>
    <message>
        <source>Unobserved: %1</source>
        <translation>Unbeobachtet: %1</translation>
    </message>
    <message>
        <source>All lit paths: %1</source>
        <translation>Alle hervorgehobenen Pfade: %1</translation>
    </message>
    <message>
        <source>On the findings so far: %1</source>
        <translation>Nach den bisherigen Befunden: %1</translation>
    </message>
    <message>
        <source>Textbook Style</source>
        <translation>Lehrbuchstil</translation>
    </message>
    <message>
        <source>Not drawn: a case that differs outside the focus</source>
        <translation>Nicht gezeichnet: ein Fall, der außerhalb des Fokus abweicht</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>The program oddscope-layout is missing, so this is a plainer drawing. Install Oddscope again to get it back.</source>
        <translation>Das Programm oddscope-layout fehlt, daher ist die Zeichnung einfacher. Installieren Sie Oddscope neu, um es wiederherzustellen.</translation>
    </message>
    <message>
        <source>Graphviz took too long, so this is a plainer drawing.</source>
        <translation>Graphviz hat zu lange gebraucht, daher ist die Zeichnung einfacher.</translation>
    </message>
    <message>
        <source>The program oddscope-layout stopped before it had finished, so this is a plainer drawing. Nothing is lost.</source>
        <translation>Das Programm oddscope-layout wurde vorzeitig beendet, daher ist die Zeichnung einfacher. Es ist nichts verloren gegangen.</translation>
    </message>
</context>
<context>
    <name>NetworkCanvas</name>
    <message numerus="yes">
        <source>%n more state(s)</source>
        <translation>
            <numerusform>%n weiterer Zustand</numerusform>
            <numerusform>%n weitere Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Role: %1</source>
        <translation>Rolle: %1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>Beobachtet: %1</translation>
    </message>
    <message>
        <source>In the other instance: %1</source>
        <translation>In der anderen Instanz: %1</translation>
    </message>
    <message>
        <source>Highlighted</source>
        <translation>Hervorgehoben</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A row of its table does not sum to 1.</source>
        <translation>Eine Zeile ihrer Tabelle hat nicht die Summe 1.</translation>
    </message>
    <message>
        <source>No parents</source>
        <translation>Keine Elternknoten</translation>
    </message>
    <message>
        <source>Parents: %1</source>
        <translation>Elternknoten: %1</translation>
    </message>
    <message>
        <source>Children: %1</source>
        <translation>Kindknoten: %1</translation>
    </message>
    <message>
        <source>Export Network as Picture</source>
        <translation>Netz als Bild exportieren</translation>
    </message>
</context>
<context>
    <name>NetworkCommands</name>
    <message>
        <source>Variable1</source>
        <comment>a new variable&apos;s name</comment>
        <translation>Variable1</translation>
    </message>
    <message>
        <source>no</source>
        <comment>a new variable&apos;s state</comment>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>a new variable&apos;s state</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Add Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Variable umbenennen</translation>
    </message>
    <message>
        <source>Add Arc</source>
        <translation>Kante hinzufügen</translation>
    </message>
    <message>
        <source>Delete Arc</source>
        <translation>Kante löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Variable(s)</source>
        <translation>
            <numerusform>%n Variable löschen</numerusform>
            <numerusform>%n Variablen löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) about the deleted variables went with them.</source>
        <translation>
            <numerusform>%n Regel zu den gelöschten Variablen wurde ebenfalls entfernt.</numerusform>
            <numerusform>%n Regeln zu den gelöschten Variablen wurden ebenfalls entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Choose the Class</source>
        <translation>Klasse wählen</translation>
    </message>
</context>
<context>
    <name>NewNetworkDialog</name>
    <message>
        <source>New Network</source>
        <translation>Neues Netz</translation>
    </message>
    <message>
        <source>&amp;Empty canvas</source>
        <translation>&amp;Leere Zeichenfläche</translation>
    </message>
    <message>
        <source>Draw the variables and arcs yourself.</source>
        <translation>Zeichnen Sie die Variablen und Kanten selbst.</translation>
    </message>
    <message>
        <source>&amp;Naive Bayes</source>
        <translation>&amp;Naive Bayes</translation>
    </message>
    <message>
        <source>One class variable, the only parent of each feature.</source>
        <translation>Eine Klassenvariable als einziger Elternknoten jedes Merkmals.</translation>
    </message>
    <message>
        <source>&amp;Multi-dimensional</source>
        <translation>Mehr&amp;dimensional</translation>
    </message>
    <message>
        <source>Several class variables that are decided together.</source>
        <translation>Mehrere Klassenvariablen, über die gemeinsam entschieden wird.</translation>
    </message>
    <message>
        <source>&amp;Class variables:</source>
        <translation>&amp;Klassenvariablen:</translation>
    </message>
    <message>
        <source>&amp;Features:</source>
        <translation>&amp;Merkmale:</translation>
    </message>
</context>
<context>
    <name>NoisyDialog</name>
    <message>
        <source>State without any cause</source>
        <translation>Zustand ohne jede Ursache</translation>
    </message>
    <message>
        <source>Chances of the causes</source>
        <translation>Wahrscheinlichkeiten der Ursachen</translation>
    </message>
    <message>
        <source>Fill In from Causes (Noisy-OR)</source>
        <translation>Aus Ursachen ausfüllen (Noisy-OR)</translation>
    </message>
    <message>
        <source>Fill In from Causes (Noisy-MAX)</source>
        <translation>Aus Ursachen ausfüllen (Noisy-MAX)</translation>
    </message>
    <message>
        <source>For each cause, type the chance that it alone brings about a state of %1. Leave a cell empty where it does nothing. The causes act independently.</source>
        <translation>Geben Sie für jede Ursache an, wie wahrscheinlich sie allein einen Zustand von %1 herbeiführt. Lassen Sie die Zelle leer, wo sie nichts bewirkt. Die Ursachen wirken unabhängig voneinander.</translation>
    </message>
    <message>
        <source>&amp;Without any cause it is:</source>
        <translation>Ohne jede &amp;Ursache gilt:</translation>
    </message>
    <message>
        <source>All other causes (the leak)</source>
        <translation>Alle anderen Ursachen (Leck)</translation>
    </message>
    <message>
        <source>Chance of “%1”</source>
        <translation>Wahrsch. von „%1“</translation>
    </message>
    <message>
        <source>Type the chance of at least one cause.</source>
        <translation>Geben Sie die Wahrscheinlichkeit für mindestens eine Ursache ein.</translation>
    </message>
</context>
<context>
    <name>Painting</name>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>The ordered decision diagram</source>
        <translation>Das geordnete Entscheidungsdiagramm</translation>
    </message>
    <message>
        <source>Written by Oddscope %1 on %2.</source>
        <translation>Erstellt mit Oddscope %1 am %2.</translation>
    </message>
    <message>
        <source>This section is incomplete. %1</source>
        <translation>Dieser Abschnitt ist unvollständig. %1</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>The probabilities are sampled, with 95% confidence intervals.</source>
        <translation>Die Wahrscheinlichkeiten sind aus Stichproben geschätzt, mit 95-%-Konfidenzintervallen.</translation>
    </message>
    <message>
        <source>Only the surroundings of the path are drawn. A box counts the nodes folded into it.</source>
        <translation>Gezeichnet ist nur die Umgebung des Pfades. Ein Kasten nennt die Zahl der darin eingeklappten Knoten.</translation>
    </message>
    <message>
        <source>The decision is “%1”.</source>
        <translation>Die Entscheidung lautet „%1“.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>These are the shortest of %1.</source>
        <translation>Dies sind die kürzesten von %1.</translation>
    </message>
    <message>
        <source>There is no decision to explain.</source>
        <translation>Es gibt keine Entscheidung zu erklären.</translation>
    </message>
    <message>
        <source>Every possible instance gets this decision.</source>
        <translation>Jede mögliche Instanz erhält diese Entscheidung.</translation>
    </message>
    <message>
        <source>What would change the decision</source>
        <translation>Was die Entscheidung ändern würde</translation>
    </message>
    <message>
        <source>Counterexample: the decision is “%1” for %2.</source>
        <translation>Gegenbeispiel: Die Entscheidung lautet „%1“ bei %2.</translation>
    </message>
    <message>
        <source>It becomes “%1” with %2.</source>
        <translation>Sie wird zu „%1“ bei %2.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The classifier is biased with respect to %1.</source>
        <translation>Der Klassifikator ist bezüglich %1 verzerrt.</translation>
    </message>
    <message>
        <source>The classifier is not biased with respect to %1.</source>
        <translation>Der Klassifikator ist bezüglich %1 nicht verzerrt.</translation>
    </message>
    <message>
        <source>This rule fails: %1</source>
        <translation>Diese Regel gilt nicht: %1</translation>
    </message>
    <message>
        <source>No possible instance meets this rule: %1</source>
        <translation>Auf keine mögliche Instanz trifft diese Regel zu: %1</translation>
    </message>
    <message>
        <source>This rule holds: %1</source>
        <translation>Diese Regel gilt: %1</translation>
    </message>
    <message>
        <source>Table entry</source>
        <translation>Tabelleneintrag</translation>
    </message>
    <message>
        <source>No table entry has an effect on it.</source>
        <translation>Kein Tabelleneintrag wirkt sich darauf aus.</translation>
    </message>
    <message>
        <source>What moving one feature to a later state can do. Decisions rise in this order: %1.</source>
        <translation>Was der Wechsel eines Merkmals in einen späteren Zustand bewirken kann. Die Entscheidungen steigen in dieser Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>This report is of a preview: some table entries differ from those of the project.</source>
        <translation>Dieser Bericht gilt für eine Vorschau: Einige Tabelleneinträge weichen von denen des Projekts ab.</translation>
    </message>
    <message>
        <source>An impossible instance has no posterior to study.</source>
        <translation>Eine unmögliche Instanz hat keine A-posteriori-Wahrscheinlichkeit, die sich untersuchen ließe.</translation>
    </message>
    <message>
        <source>The numbers under the sinks count only the instances on the lit paths.</source>
        <translation>Die Zahlen unter den Senken zählen nur die Instanzen auf den hervorgehobenen Pfaden.</translation>
    </message>
    <message>
        <source>A report needs a classifier. %1</source>
        <translation>Ein Bericht braucht einen Klassifikator. %1</translation>
    </message>
    <message>
        <source>Decision report: %1</source>
        <translation>Entscheidungsbericht: %1</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>The case</source>
        <translation>Der Fall</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Is this decision biased?</source>
        <translation>Ist diese Entscheidung verzerrt?</translation>
    </message>
    <message>
        <source>No decision</source>
        <translation>Keine Entscheidung</translation>
    </message>
    <message>
        <source>The model holds this case to be impossible, so there is no decision to explain.</source>
        <translation>Das Modell hält diesen Fall für unmöglich, daher gibt es keine Entscheidung zu erklären.</translation>
    </message>
    <message>
        <source>On the findings so far, the decision is “%1”.</source>
        <translation>Nach den bisherigen Befunden lautet die Entscheidung „%1“.</translation>
    </message>
    <message>
        <source>The percentage is its probability according to the model.</source>
        <translation>Die Prozentzahl ist ihre Wahrscheinlichkeit nach dem Modell.</translation>
    </message>
    <message>
        <source>The model decides “%1” whenever that has a probability of at least %2.</source>
        <translation>Das Modell entscheidet „%1“, sobald die Wahrscheinlichkeit dafür mindestens %2 beträgt.</translation>
    </message>
    <message>
        <source>The model takes the most probable of %L1 decisions.</source>
        <translation>Das Modell wählt die wahrscheinlichste von %L1 Entscheidungen.</translation>
    </message>
    <message>
        <source>It is a Bayesian network of %1 variables that decides “%2” from %3.</source>
        <translation>Es ist ein Bayes-Netz aus %1 Variablen, das anhand von %3 über „%2“ entscheidet.</translation>
    </message>
    <message>
        <source>Its file is %1.</source>
        <translation>Seine Datei ist %1.</translation>
    </message>
    <message>
        <source>one feature</source>
        <translation>einem Merkmal</translation>
    </message>
    <message>
        <source>%L1 features</source>
        <translation>%L1 Merkmalen</translation>
    </message>
    <message>
        <source>This report has not tested its accuracy, which takes a table of cases with known classes.</source>
        <translation>Dieser Bericht hat seine Genauigkeit nicht geprüft; dazu ist eine Tabelle von Fällen mit bekannter Klasse nötig.</translation>
    </message>
    <message>
        <source>It gets %1 of the %2 cases with a known class in %3 right, and always guessing the commonest class gets %4. A model does better on cases that it has learned from than on new ones.</source>
        <translation>Von den %2 Fällen mit bekannter Klasse in %3 entscheidet es %1 richtig; stets die häufigste Klasse zu raten ergibt %4. Ein Modell schneidet bei Fällen, aus denen es gelernt hat, besser ab als bei neuen.</translation>
    </message>
    <message>
        <source>The section “Every finding” lists them all.</source>
        <translation>Der Abschnitt „Alle Befunde“ führt sie vollständig auf.</translation>
    </message>
    <message>
        <source>This report does not list them all.</source>
        <translation>Dieser Bericht führt nicht alle auf.</translation>
    </message>
    <message>
        <source>It is line %1 of %2.</source>
        <translation>Er steht in Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>Its true class is “%1”.</source>
        <translation>Die wahre Klasse ist „%1“.</translation>
    </message>
    <message>
        <source>It is an example that Oddscope made up, and nobody observed it.</source>
        <translation>Er ist ein von Oddscope erfundenes Beispiel, das niemand beobachtet hat.</translation>
    </message>
    <message>
        <source>These states are an example, and nobody observed them: %1.</source>
        <translation>Diese Zustände sind ein Beispiel, und niemand hat sie beobachtet: %1.</translation>
    </message>
    <message>
        <source>Nothing has been observed yet.</source>
        <translation>Noch wurde nichts beobachtet.</translation>
    </message>
    <message>
        <source>It has findings for %L1 of the %L2 features.</source>
        <translation>Er hat Befunde für %L1 der %L2 Merkmale.</translation>
    </message>
    <message>
        <source>The findings are too many for this page.</source>
        <translation>Für diese Seite sind es zu viele Befunde.</translation>
    </message>
    <message>
        <source>These were observed too, but are not features and play no part in the decision: %1.</source>
        <translation>Auch dies wurde beobachtet, gehört aber nicht zu den Merkmalen und spielt für die Entscheidung keine Rolle: %1.</translation>
    </message>
    <message>
        <source>The longer its bar, the more a finding weighs for or against the decision.</source>
        <translation>Je länger sein Balken, desto stärker spricht ein Befund für oder gegen die Entscheidung.</translation>
    </message>
    <message>
        <source>These are the strongest %L1 of %L2.</source>
        <translation>Dies sind die stärksten %L1 von %L2.</translation>
    </message>
    <message>
        <source>A dash means that the other findings already leave no doubt.</source>
        <translation>Ein Strich heißt, dass schon die übrigen Befunde keinen Zweifel lassen.</translation>
    </message>
    <message>
        <source>A probable reason.</source>
        <translation>Ein wahrscheinlicher Grund.</translation>
    </message>
    <message>
        <source>No guarantee.</source>
        <translation>Keine Garantie.</translation>
    </message>
    <message>
        <source>The unobserved features can still change the decision.</source>
        <translation>Die unbeobachteten Merkmale können die Entscheidung noch ändern.</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>Ob die unbeobachteten Merkmale die Entscheidung ändern können, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>This is proven for the model, whatever the other features are.</source>
        <translation>Das ist für das Modell bewiesen, unabhängig von den übrigen Merkmalen.</translation>
    </message>
    <message>
        <source>It has %L1 conditions.</source>
        <translation>Sie hat %L1 Bedingungen.</translation>
    </message>
    <message>
        <source>A guarantee.</source>
        <translation>Eine Garantie.</translation>
    </message>
    <message>
        <source>No change was allowed to %1.</source>
        <translation>Für %1 war keine Änderung erlaubt.</translation>
    </message>
    <message>
        <source>Only a change to a later state was allowed for %1.</source>
        <translation>Für %1 war nur ein Wechsel in einen späteren Zustand erlaubt.</translation>
    </message>
    <message>
        <source>Only a change to an earlier state was allowed for %1.</source>
        <translation>Für %1 war nur ein Wechsel in einen früheren Zustand erlaubt.</translation>
    </message>
    <message>
        <source>No change was found, but none was ruled out either.</source>
        <translation>Es wurde keine Änderung gefunden, aber auch keine ausgeschlossen.</translation>
    </message>
    <message>
        <source>Nothing would: every possible case gets this decision.</source>
        <translation>Nichts: Jeder mögliche Fall erhält diese Entscheidung.</translation>
    </message>
    <message>
        <source>No allowed change would.</source>
        <translation>Keine erlaubte Änderung würde das bewirken.</translation>
    </message>
    <message>
        <source>That costs %1.</source>
        <translation>Das kostet %1.</translation>
    </message>
    <message>
        <source>No allowed change costs less.</source>
        <translation>Keine erlaubte Änderung kostet weniger.</translation>
    </message>
    <message>
        <source>No allowed change takes fewer features.</source>
        <translation>Keine erlaubte Änderung kommt mit weniger Merkmalen aus.</translation>
    </message>
    <message>
        <source>A cheaper change may exist.</source>
        <translation>Es kann eine günstigere Änderung geben.</translation>
    </message>
    <message>
        <source>A smaller change may exist.</source>
        <translation>Es kann eine kleinere Änderung geben.</translation>
    </message>
    <message>
        <source>There are other ways too.</source>
        <translation>Es gibt auch andere Wege.</translation>
    </message>
    <message>
        <source>There may be other ways too.</source>
        <translation>Es kann auch andere Wege geben.</translation>
    </message>
    <message>
        <source>No states of the unobserved features can change it. Only a change to the findings could.</source>
        <translation>Kein Zustand der unbeobachteten Merkmale kann sie ändern. Das könnte nur eine Änderung der Befunde.</translation>
    </message>
    <message>
        <source>%1, which by itself changes the decision %2 of the time</source>
        <translation>%1, das allein in %2 der Fälle die Entscheidung ändert</translation>
    </message>
    <message>
        <source>%1, which cannot change the decision by itself</source>
        <translation>%1, das allein die Entscheidung nicht ändern kann</translation>
    </message>
    <message>
        <source>If all the other features were observed, the decision would stay as it is %1 of the time.</source>
        <translation>Würden alle übrigen Merkmale beobachtet, bliebe die Entscheidung in %1 der Fälle bestehen.</translation>
    </message>
    <message>
        <source>These are the most useful to observe next:</source>
        <translation>Am nützlichsten wäre es, als Nächstes dies zu beobachten:</translation>
    </message>
    <message>
        <source>That has not been checked, since no feature is marked as protected.</source>
        <translation>Das wurde nicht geprüft, da kein Merkmal als geschützt markiert ist.</translation>
    </message>
    <message>
        <source>The protected features, which must not decide, are: %1.</source>
        <translation>Die geschützten Merkmale, die nicht den Ausschlag geben dürfen, sind: %1.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Ja.</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>Nicht bekannt.</translation>
    </message>
    <message>
        <source>The search has neither found nor ruled out a change to %1 alone that changes the decision.</source>
        <translation>Die Suche hat eine Änderung allein an %1, die die Entscheidung ändert, weder gefunden noch ausgeschlossen.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>Not so far.</source>
        <translation>Bisher nicht.</translation>
    </message>
    <message>
        <source>Changing only the protected features (%1) cannot change this decision.</source>
        <translation>Eine Änderung allein der geschützten Merkmale (%1) kann diese Entscheidung nicht ändern.</translation>
    </message>
    <message>
        <source>Of the protected features (%1), those that are observed cannot change this decision by themselves. The others have played no part yet.</source>
        <translation>Von den geschützten Merkmalen (%1) können die beobachteten diese Entscheidung allein nicht ändern. Die übrigen haben noch keine Rolle gespielt.</translation>
    </message>
    <message>
        <source>Other features may still stand in for them, which this check cannot see.</source>
        <translation>Andere Merkmale können dennoch stellvertretend für sie wirken, was diese Prüfung nicht erkennt.</translation>
    </message>
    <message>
        <source>Probability, given the findings</source>
        <translation>Wahrscheinlichkeit nach den Befunden</translation>
    </message>
    <message>
        <source>Not observed: %1.</source>
        <translation>Nicht beobachtet: %1.</translation>
    </message>
    <message>
        <source>In the guarantee</source>
        <translation>In der Garantie</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne ihn</translation>
    </message>
    <message>
        <source>A finding with a positive weight speaks for “%1”. The weight is what the finding adds to the natural logarithm of the odds, so that +0.69 doubles them. The last column is the probability of “%1” once that finding is left out.</source>
        <translation>Ein Befund mit positivem Gewicht spricht für „%1“. Das Gewicht ist, was der Befund zum natürlichen Logarithmus der Odds beiträgt; +0,69 verdoppelt sie also. Die letzte Spalte ist die Wahrscheinlichkeit von „%1“, wenn dieser Befund wegfällt.</translation>
    </message>
    <message>
        <source>None was found, but none was ruled out either.</source>
        <translation>Es wurde nichts gefunden, aber auch nichts ausgeschlossen.</translation>
    </message>
    <message>
        <source>More may exist. The first is proven shortest.</source>
        <translation>Es kann weitere geben. Die erste ist nachweislich am kürzesten.</translation>
    </message>
    <message>
        <source>More may exist, and one may be shorter than the first.</source>
        <translation>Es kann weitere geben, auch kürzere als die erste.</translation>
    </message>
    <message>
        <source>The fewest findings that must change before the decision can (its robustness): %L1.</source>
        <translation>So viele Befunde müssen sich mindestens ändern, damit sich die Entscheidung ändern kann (ihre Robustheit): %L1.</translation>
    </message>
    <message>
        <source>The fewest findings that must change before the decision can (its robustness): %L1 or more.</source>
        <translation>So viele Befunde müssen sich mindestens ändern, damit sich die Entscheidung ändern kann (ihre Robustheit): %L1 oder mehr.</translation>
    </message>
    <message>
        <source>The fewest findings that must change before the decision can (its robustness): between %L1 and %L2.</source>
        <translation>So viele Befunde müssen sich mindestens ändern, damit sich die Entscheidung ändern kann (ihre Robustheit): zwischen %L1 und %L2.</translation>
    </message>
    <message>
        <source>These explanations need findings that are proven to guarantee the decision, and this case has none.</source>
        <translation>Diese Erklärungen brauchen Befunde, die die Entscheidung nachweislich garantieren, und dieser Fall hat keine.</translation>
    </message>
    <message>
        <source>Guarantees (sufficient reasons, or PI explanations)</source>
        <translation>Garantien (hinreichende Gründe, auch PI-Erklärungen genannt)</translation>
    </message>
    <message>
        <source>The fewest findings that keep the decision (MC explanations)</source>
        <translation>Die wenigsten Befunde, die die Entscheidung aufrechterhalten (MC-Erklärungen)</translation>
    </message>
    <message>
        <source>The baselines that differ from this case: %1.</source>
        <translation>Die Basiszustände, die von diesem Fall abweichen: %1.</translation>
    </message>
    <message>
        <source>Changes to any features, allowed or not (contrastive reasons)</source>
        <translation>Änderungen an beliebigen Merkmalen, ob erlaubt oder nicht (kontrastive Gründe)</translation>
    </message>
    <message>
        <source>How often each decision is made</source>
        <translation>Wie oft jede Entscheidung fällt</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The effect of each feature</source>
        <translation>Die Wirkung jedes Merkmals</translation>
    </message>
    <message>
        <source>An instance is one combination of the features’ states. A share counts all instances alike, and a probability weighs each by how likely it is.</source>
        <translation>Eine Instanz ist eine Kombination von Zuständen der Merkmale. Ein Anteil zählt alle Instanzen gleich, und eine Wahrscheinlichkeit gewichtet jede danach, wie häufig sie auftritt.</translation>
    </message>
    <message>
        <source>A probability weighs each case by how likely it is. Exact counts would need the whole diagram.</source>
        <translation>Eine Wahrscheinlichkeit gewichtet jeden Fall danach, wie häufig er auftritt. Exakte Anzahlen bräuchten das ganze Diagramm.</translation>
    </message>
    <message>
        <source>Counterexample: the decision is “%1” for a case that is too long to print here. Oddscope shows it under Verify.</source>
        <translation>Gegenbeispiel: Die Entscheidung lautet „%1“ bei einem Fall, der zu lang ist, um ihn hier abzudrucken. Oddscope zeigt ihn unter „Prüfen“.</translation>
    </message>
    <message>
        <source>It is not known whether the classifier is biased with respect to %1.</source>
        <translation>Ob der Klassifikator bezüglich %1 verzerrt ist, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>In %1, the protected features alone can change %2 of the %3 decisions (%4).</source>
        <translation>In %1 können die geschützten Merkmale allein %2 der %3 Entscheidungen ändern (%4).</translation>
    </message>
    <message>
        <source>Rows for which that is not known: %L1.</source>
        <translation>Zeilen, bei denen das nicht bekannt ist: %L1.</translation>
    </message>
    <message>
        <source>This is how often each group there gets each decision.</source>
        <translation>So oft erhält dort jede Gruppe jede Entscheidung.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>This rule cannot be checked: %1 %2</source>
        <translation>Diese Regel lässt sich nicht prüfen: %1 %2</translation>
    </message>
    <message>
        <source>It is not known whether this rule holds: %1</source>
        <translation>Ob diese Regel gilt, ist nicht bekannt: %1</translation>
    </message>
    <message>
        <source>States, in order</source>
        <translation>Zustände, der Reihe nach</translation>
    </message>
    <message>
        <source>Where two effects are named, the search has not settled which it is.</source>
        <translation>Wo zwei Wirkungen genannt sind, hat die Suche nicht geklärt, welche zutrifft.</translation>
    </message>
    <message>
        <source>The classifier is monotonic: later states never lower the decision.</source>
        <translation>Der Klassifikator ist monoton: Spätere Zustände senken die Entscheidung nie.</translation>
    </message>
    <message>
        <source>It is not known whether later states can lower the decision.</source>
        <translation>Ob spätere Zustände die Entscheidung senken können, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The classifier is not monotonic: later states can lower the decision.</source>
        <translation>Der Klassifikator ist nicht monoton: Spätere Zustände können die Entscheidung senken.</translation>
    </message>
    <message>
        <source>It would be with the states of %1 reversed.</source>
        <translation>Er wäre es bei umgekehrter Reihenfolge der Zustände von %1.</translation>
    </message>
    <message>
        <source>For this case, the probability of %1 is %2.</source>
        <translation>In diesem Fall hat %1 die Wahrscheinlichkeit %2.</translation>
    </message>
    <message>
        <source>These numbers of the model move it most. The slope says how fast: at a slope of 2, a number that is 0.01 too high makes the probability about 0.02 too high. Without its sign, the slope is called the sensitivity value.</source>
        <translation>Diese Zahlen des Modells beeinflussen sie am stärksten. Die Steigung sagt, wie stark: Bei einer Steigung von 2 macht eine um 0,01 zu hohe Zahl die Wahrscheinlichkeit um etwa 0,02 zu hoch. Ohne Vorzeichen heißt die Steigung Sensitivitätswert.</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Each row asks about one feature, and the answers lead from the top down to a decision. Each node is a pie of how the instances that pass there end. Where an edge has no label, the key on the left says which state it stands for.</source>
        <translation>Jede Zeile fragt nach einem Merkmal, und die Antworten führen von oben nach unten zu einer Entscheidung. Jeder Knoten zeigt in Kreissektoren, wo die Instanzen enden, die ihn durchlaufen. Hat eine Kante keine Beschriftung, sagt die Legende links, für welchen Zustand sie steht.</translation>
    </message>
    <message>
        <source>This diagram is a focus: it asks about some features, and holds the others as they are.</source>
        <translation>Dieses Diagramm ist ein Fokus: Es fragt nach einigen Merkmalen und hält die übrigen fest, wie sie sind.</translation>
    </message>
    <message>
        <source>The diagram has %L1 nodes.</source>
        <translation>Das Diagramm hat %L1 Knoten.</translation>
    </message>
    <message>
        <source>An arrow leads from a variable to one whose probabilities depend on it. The bars are the probabilities of each variable’s states, given all that is observed.</source>
        <translation>Ein Pfeil führt von einer Variablen zu einer, deren Wahrscheinlichkeiten von ihr abhängen. Die Balken sind die Wahrscheinlichkeiten der Zustände jeder Variablen, gegeben alles Beobachtete.</translation>
    </message>
    <message>
        <source>The Bayesian network</source>
        <translation>Das Bayes-Netz</translation>
    </message>
    <message>
        <source>Each row gives the probabilities of a variable’s states for one combination of the states of its parents, rounded to four digits.</source>
        <translation>Jede Zeile nennt die Wahrscheinlichkeiten der Zustände einer Variablen für eine Kombination der Zustände ihrer Elternknoten, auf vier Stellen gerundet.</translation>
    </message>
    <message>
        <source>To keep the report short, the largest tables are left out. The model’s file has them: %1.</source>
        <translation>Damit der Bericht kurz bleibt, fehlen die größten Tabellen. Sie stehen in der Datei des Modells: %1.</translation>
    </message>
    <message>
        <source>%1, given %2</source>
        <translation>%1, gegeben %2</translation>
    </message>
    <message>
        <source>Every finding</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>More explanations</source>
        <translation>Weitere Erklärungen</translation>
    </message>
    <message>
        <source>Checks of the whole classifier</source>
        <translation>Prüfungen des ganzen Klassifikators</translation>
    </message>
    <message>
        <source>Which numbers matter</source>
        <translation>Auf welche Zahlen es ankommt</translation>
    </message>
    <message>
        <source>The decision diagram</source>
        <translation>Das Entscheidungsdiagramm</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>The network’s tables</source>
        <translation>Die Tabellen des Netzes</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>against</source>
        <translation>dagegen</translation>
    </message>
    <message>
        <source>for “%1”</source>
        <translation>für „%1“</translation>
    </message>
    <message>
        <source>Every feature has a state, which is called a finding.</source>
        <translation>Jedes Merkmal hat einen Zustand; man nennt ihn einen Befund.</translation>
    </message>
    <message>
        <source>The network is large for a page. To read it, zoom in on a PDF, or click it on a web page.</source>
        <translation>Das Netz ist groß für eine Seite. Um es zu lesen, vergrößern Sie es im PDF oder klicken Sie es auf der Webseite an.</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The work needs more than the %1 MB of memory that it may use.</source>
        <translation>Die Berechnung braucht mehr als die erlaubten %1 MB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The time limit of %1 s was reached.</source>
        <translation>Das Zeitlimit von %1 s wurde erreicht.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The block algorithm would have to go through every instance of %1 features or more.</source>
        <translation>Der Blockalgorithmus müsste alle Instanzen von %1 oder mehr Merkmalen durchgehen.</translation>
    </message>
    <message>
        <source>Use the default method, or fewer features.</source>
        <translation>Verwenden Sie das Standardverfahren oder weniger Merkmale.</translation>
    </message>
    <message>
        <source>The zeros in the tables tie too many features together.</source>
        <translation>Die Nullen in den Tabellen koppeln zu viele Merkmale aneinander.</translation>
    </message>
    <message>
        <source>The memory ran out.</source>
        <translation>Der Arbeitsspeicher ist erschöpft.</translation>
    </message>
    <message>
        <source>This classifier is too large: compiling it would take hours at least.</source>
        <translation>Dieser Klassifikator ist zu groß: Das Kompilieren würde mindestens Stunden dauern.</translation>
    </message>
    <message>
        <source>The diagram would not fit in memory.</source>
        <translation>Das Diagramm würde nicht in den Arbeitsspeicher passen.</translation>
    </message>
    <message>
        <source>The diagram has grown past %1 edges.</source>
        <translation>Das Diagramm ist auf über %1 Kanten angewachsen.</translation>
    </message>
    <message>
        <source>An order must name every feature once.</source>
        <translation>Eine Reihenfolge muss jedes Merkmal genau einmal nennen.</translation>
    </message>
    <message>
        <source>The diagram is too large to answer this exactly.</source>
        <translation>Das Diagramm ist zu groß für eine exakte Antwort.</translation>
    </message>
    <message>
        <source>Only classifiers with the same features can be compared. One of these lacks %1.</source>
        <translation>Nur Klassifikatoren mit denselben Merkmalen lassen sich vergleichen. Einem der beiden fehlt %1.</translation>
    </message>
    <message>
        <source>%1 has %2 states in one classifier and %3 in the other.</source>
        <translation>%1 hat im einen Klassifikator %2 Zustände und im anderen %3.</translation>
    </message>
    <message>
        <source>irrelevant</source>
        <translation>irrelevant</translation>
    </message>
    <message>
        <source>increasing</source>
        <translation>steigend</translation>
    </message>
    <message>
        <source>decreasing</source>
        <translation>fallend</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should have the form VARIABLE=STATE.</source>
        <translation>„%1“ muss die Form VARIABLE=ZUSTAND haben.</translation>
    </message>
    <message>
        <source>The rule names %1 twice. For any of several states, write %1=A|B.</source>
        <translation>Die Regel nennt %1 zweimal. Für einen von mehreren Zuständen schreiben Sie %1=A|B.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leaves %2 no state.</source>
        <translation>„%1“ lässt für %2 keinen Zustand übrig.</translation>
    </message>
    <message>
        <source>There is no decision &quot;%1&quot;. Did you mean %2? The decisions are %3.</source>
        <translation>Es gibt keine Entscheidung „%1“. Meinten Sie %2? Die Entscheidungen sind %3.</translation>
    </message>
    <message>
        <source>A rule concludes one decision or, after &quot;not&quot;, any but one.</source>
        <translation>Eine Regel folgert eine Entscheidung oder, nach „not“, jede außer einer.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; has no &quot;-&gt;&quot;. Write it as &quot;A=yes &amp; B=no -&gt; DECISION&quot;.</source>
        <translation>Der Regel „%1“ fehlt „-&gt;“. Schreiben Sie sie als „A=yes &amp; B=no -&gt; ENTSCHEIDUNG“.</translation>
    </message>
    <message>
        <source>%1 is not a feature of the classifier. Its features are %2.</source>
        <translation>%1 ist kein Merkmal des Klassifikators. Seine Merkmale sind %2.</translation>
    </message>
    <message>
        <source>A rule must conclude a state of each class variable (%1), and nothing else.</source>
        <translation>Eine Regel muss für jede Klassenvariable (%1) einen Zustand folgern und sonst nichts.</translation>
    </message>
    <message>
        <source>This classifier decides only for or against %1, so a rule cannot speak of %2.</source>
        <translation>Dieser Klassifikator entscheidet nur für oder gegen %1, daher kann eine Regel nichts über %2 aussagen.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing was changed.</source>
        <translation>Der Datenträger ist voll. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only. Nothing was changed.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The file cannot be written because its folder does not exist.</source>
        <translation>Die Datei kann nicht geschrieben werden, weil ihr Ordner nicht existiert.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1. Nothing was changed.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei existiert nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Obergrenze von %1 MB.</translation>
    </message>
    <message>
        <source>The name of a diagram file must end in .json, .dot, .gv, .c or .py.</source>
        <translation>Der Name einer Diagrammdatei muss auf .json, .dot, .gv, .c oder .py enden.</translation>
    </message>
    <message>
        <source>The file holds a zero byte here, so it seems to be damaged.</source>
        <translation>Die Datei enthält hier ein Nullbyte und scheint beschädigt zu sein.</translation>
    </message>
    <message>
        <source>The gzip data are damaged or cut short.</source>
        <translation>Die gzip-Daten sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Datei die Obergrenze von %1 MB.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; does not end with a semicolon.</source>
        <translation>Der Wert von „%1“ endet nicht mit einem Semikolon.</translation>
    </message>
    <message>
        <source>This list is longer than the limit of %1 items.</source>
        <translation>Diese Liste überschreitet die Obergrenze von %1 Elementen.</translation>
    </message>
    <message>
        <source>This is an influence diagram: &quot;%1&quot; is a decision or utility node. Oddscope reads Bayesian networks with chance nodes only.</source>
        <translation>Dies ist ein Einflussdiagramm: „%1“ ist ein Entscheidungs- oder Nutzenknoten. Oddscope liest nur Bayes-Netze aus Zufallsknoten.</translation>
    </message>
    <message>
        <source>This network has continuous nodes, such as &quot;%1&quot;. Oddscope reads discrete networks only; discretise it first.</source>
        <translation>Dieses Netz hat stetige Knoten, etwa „%1“. Oddscope liest nur diskrete Netze; diskretisieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is a dynamic Bayesian network. Oddscope reads static networks only; unroll it first.</source>
        <translation>Dies ist ein dynamisches Bayes-Netz. Oddscope liest nur statische Netze; rollen Sie es zuerst aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined only by an expression. Generate its table in the tool that wrote the file, and save it again.</source>
        <translation>„%1“ ist nur durch einen Ausdruck definiert. Erzeugen Sie die Tabelle in dem Programm, das die Datei geschrieben hat, und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has a second table.</source>
        <translation>Die Variable „%1“ hat eine zweite Tabelle.</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; has a second default row.</source>
        <translation>Die Tabelle von „%1“ hat eine zweite default-Zeile.</translation>
    </message>
    <message>
        <source>%1 is given twice, with different numbers.</source>
        <translation>%1 ist zweimal angegeben, mit verschiedenen Zahlen.</translation>
    </message>
    <message>
        <source>The table has no row for %1.</source>
        <translation>Die Tabelle hat keine Zeile für %1.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The file ends too early; it may have been cut short.</source>
        <translation>Die Datei endet zu früh; vielleicht wurde sie abgeschnitten.</translation>
    </message>
    <message>
        <source>Expected a name but found &quot;%1&quot;.</source>
        <translation>Erwartet wurde ein Name, gefunden wurde „%1“.</translation>
    </message>
    <message>
        <source>Expected a whole number but found &quot;%1&quot;.</source>
        <translation>Erwartet wurde eine ganze Zahl, gefunden wurde „%1“.</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot; but found &quot;%2&quot;.</source>
        <translation>Erwartet wurde „%1“, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>The network has more than the limit of %1 variables.</source>
        <translation>Das Netz überschreitet die Obergrenze von %1 Variablen.</translation>
    </message>
    <message>
        <source>The variables have more than the limit of %1 states in all.</source>
        <translation>Die Variablen überschreiten zusammen die Obergrenze von %1 Zuständen.</translation>
    </message>
    <message>
        <source>A variable has no name.</source>
        <translation>Eine Variable hat keinen Namen.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is declared twice.</source>
        <translation>Die Variable „%1“ ist zweimal deklariert.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no states.</source>
        <translation>Die Variable „%1“ hat keine Zustände.</translation>
    </message>
    <message>
        <source>A state of &quot;%1&quot; has no name.</source>
        <translation>Ein Zustand von „%1“ hat keinen Namen.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has the state &quot;%2&quot; twice.</source>
        <translation>Die Variable „%1“ hat den Zustand „%2“ zweimal.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; is not declared.</source>
        <translation>Die Variable „%1“ ist nicht deklariert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a state of &quot;%2&quot;, whose states are: %3.</source>
        <translation>„%1“ ist kein Zustand von „%2“. Die Zustände sind: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 parents.</source>
        <translation>„%1“ überschreitet die Obergrenze von %2 Elternknoten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice as a parent of &quot;%2&quot;.</source>
        <translation>„%1“ ist zweimal als Elternknoten von „%2“ aufgeführt.</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; would have %2 entries; the limit for all tables together is %3.</source>
        <translation>Die Tabelle von „%1“ hätte %2 Einträge; die Obergrenze für alle Tabellen zusammen ist %3.</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; has the wrong number of entries here: %2 instead of %3.</source>
        <translation>Die Tabelle von „%1“ hat hier die falsche Anzahl von Einträgen: %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 holds the negative number %2.</source>
        <translation>%1 enthält die negative Zahl %2.</translation>
    </message>
    <message>
        <source>%1 sums to %2 instead of 1, so it is not a probability distribution.</source>
        <translation>%1 hat die Summe %2 statt 1 und ist daher keine Wahrscheinlichkeitsverteilung.</translation>
    </message>
    <message>
        <source>The arcs form a cycle through: %1.</source>
        <translation>Die Kanten bilden einen Zyklus durch: %1.</translation>
    </message>
    <message>
        <source>The file holds no variables.</source>
        <translation>Die Datei enthält keine Variablen.</translation>
    </message>
    <message>
        <source>The variable &quot;%1&quot; has no probability table.</source>
        <translation>Die Variable „%1“ hat keine Wahrscheinlichkeitstabelle.</translation>
    </message>
    <message>
        <source>Rows that did not sum to 1 were rescaled. The furthest off was %1, which summed to %2.</source>
        <translation>Zeilen, deren Summe nicht 1 war, wurden normiert. Am stärksten wich %1 ab, mit der Summe %2.</translation>
    </message>
    <message>
        <source>More warnings like the last one follow from here and are not listed.</source>
        <translation>Ab hier folgen weitere Warnungen wie die letzte; sie werden nicht aufgeführt.</translation>
    </message>
    <message>
        <source>The file is nested more deeply than the limit of %1 levels.</source>
        <translation>Die Verschachtelung der Datei überschreitet die Obergrenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Expected a number but found &quot;%1&quot;.</source>
        <translation>Erwartet wurde eine Zahl, gefunden wurde „%1“.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 tags and attributes.</source>
        <translation>Die Datei überschreitet die Obergrenze von %1 Tags und Attributen.</translation>
    </message>
    <message>
        <source>The file is not well-formed XML: %1.</source>
        <translation>Die Datei ist kein wohlgeformtes XML: %1.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of %1 values.</source>
        <translation>Die Datei überschreitet die Obergrenze von %1 Werten.</translation>
    </message>
    <message>
        <source>The file is not valid JSON here. Look for a missing or extra comma, a comment, or text without quotation marks.</source>
        <translation>Die Datei ist hier kein gültiges JSON. Suchen Sie nach einem fehlenden oder überzähligen Komma, einem Kommentar oder Text ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file holds a number that is too large.</source>
        <translation>Die Datei enthält eine zu große Zahl.</translation>
    </message>
    <message>
        <source>Expected a list in square brackets.</source>
        <translation>Erwartet wurde eine Liste in eckigen Klammern.</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>Erwartet wurde ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Expected text in quotation marks.</source>
        <translation>Erwartet wurde Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>Erwartet wurde eine Zahl.</translation>
    </message>
    <message>
        <source>Expected &quot;true&quot; or &quot;false&quot;.</source>
        <translation>Erwartet wurde „true“ oder „false“.</translation>
    </message>
    <message>
        <source>Expected a list with a number for each state (%1).</source>
        <translation>Erwartet wurde eine Liste mit einer Zahl für jeden Zustand (%1).</translation>
    </message>
    <message>
        <source>This is a JSON file, but not an Oddscope project.</source>
        <translation>Dies ist eine JSON-Datei, aber kein Oddscope-Projekt.</translation>
    </message>
    <message>
        <source>This project has format version %1 and comes from a newer Oddscope. This one reads up to version %2; update it to open the file.</source>
        <translation>Dieses Projekt hat die Formatversion %1 und stammt aus einem neueren Oddscope. Dieses Programm liest bis Version %2; aktualisieren Sie es, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>There is no format version %1.</source>
        <translation>Es gibt keine Formatversion %1.</translation>
    </message>
    <message>
        <source>The unknown key &quot;%1&quot; was ignored, and will not be saved.</source>
        <translation>Der unbekannte Schlüssel „%1“ wurde ignoriert und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The position of &quot;%1&quot; is not usable, and was ignored.</source>
        <translation>Die Position von „%1“ ist unbrauchbar und wurde ignoriert.</translation>
    </message>
    <message>
        <source>Expected &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Erwartet wurde „%1“ oder „%2“.</translation>
    </message>
    <message>
        <source>The intervals of &quot;%1&quot; do not fit its states, and were ignored.</source>
        <translation>Die Intervalle von „%1“ passen nicht zu den Zuständen und wurden ignoriert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice.</source>
        <translation>„%1“ ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>Expected a variable and one of its states.</source>
        <translation>Erwartet wurden eine Variable und einer ihrer Zustände.</translation>
    </message>
    <message>
        <source>The project holds the value %1, which cannot be saved.</source>
        <translation>Das Projekt enthält den Wert %1, der sich nicht speichern lässt.</translation>
    </message>
    <message>
        <source>The number of states of &quot;%1&quot; is given as %2, but its list has %3.</source>
        <translation>Die Anzahl der Zustände von „%1“ ist mit %2 angegeben, die Liste enthält aber %3.</translation>
    </message>
    <message>
        <source>This table is not closed by &quot;}&quot;.</source>
        <translation>Diese Tabelle wird nicht mit „}“ geschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a noisy-MAX node whose full table is not in the file. Save the network with full tables, or as XDSL.</source>
        <translation>„%1“ ist ein Noisy-MAX-Knoten, dessen vollständige Tabelle nicht in der Datei steht. Speichern Sie das Netz mit vollständigen Tabellen oder als XDSL.</translation>
    </message>
    <message>
        <source>The text after the end of the network was ignored.</source>
        <translation>Der Text nach dem Ende des Netzes wurde ignoriert.</translation>
    </message>
    <message>
        <source>This block holds a table, but is not a node of the network.</source>
        <translation>Dieser Block enthält eine Tabelle, ist aber kein Knoten des Netzes.</translation>
    </message>
    <message>
        <source>There is no &quot;define node %1&quot; before this place.</source>
        <translation>Vor dieser Stelle steht kein „define node %1“.</translation>
    </message>
    <message>
        <source>This is a fragment of a network: its link &quot;%1&quot; is disconnected. Connect it in Netica first.</source>
        <translation>Dies ist ein Netzfragment: Seine Kante „%1“ ist nicht verbunden. Verbinden Sie sie zuerst in Netica.</translation>
    </message>
    <message>
        <source>This is an object-oriented network, built from several classes. Oddscope reads plain networks only; save it from Hugin as a flat network first.</source>
        <translation>Dies ist ein objektorientiertes Netz aus mehreren Klassen. Oddscope liest nur einfache Netze; speichern Sie es in Hugin zuerst als flaches Netz.</translation>
    </message>
    <message>
        <source>This network has function nodes, such as &quot;%1&quot;. Oddscope reads chance nodes only.</source>
        <translation>Dieses Netz hat Funktionsknoten, etwa „%1“. Oddscope liest nur Zufallsknoten.</translation>
    </message>
    <message>
        <source>States of &quot;%1&quot; that had the same name were numbered.</source>
        <translation>Gleichnamige Zustände von „%1“ wurden nummeriert.</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; is empty, and was taken as uniform.</source>
        <translation>Die Tabelle von „%1“ ist leer; es wurde eine Gleichverteilung angenommen.</translation>
    </message>
    <message>
        <source>The comments in the table of &quot;%1&quot; list its rows in another order than the format prescribes. The format&apos;s order was used; check this table.</source>
        <translation>Die Kommentare in der Tabelle von „%1“ nennen die Zeilen in einer anderen Reihenfolge, als das Format vorschreibt. Verwendet wurde die Reihenfolge des Formats; prüfen Sie diese Tabelle.</translation>
    </message>
    <message>
        <source>This is a Markov network. Oddscope reads Bayesian networks only.</source>
        <translation>Dies ist ein Markov-Netz. Oddscope liest nur Bayes-Netze.</translation>
    </message>
    <message>
        <source>This UAI file is of the kind %1. Oddscope reads the kind BAYES only.</source>
        <translation>Diese UAI-Datei ist vom Typ %1. Oddscope liest nur den Typ BAYES.</translation>
    </message>
    <message>
        <source>The file is too short for the tables that this number calls for.</source>
        <translation>Die Datei ist zu kurz für die Tabellen, die diese Zahl verlangt.</translation>
    </message>
    <message>
        <source>A table must have between 1 and %1 variables.</source>
        <translation>Eine Tabelle muss zwischen 1 und %1 Variablen haben.</translation>
    </message>
    <message>
        <source>Several tables end in the variable %1. In a Bayesian network each table lists the parents first and its own variable last.</source>
        <translation>Mehrere Tabellen enden mit der Variablen %1. In einem Bayes-Netz nennt jede Tabelle zuerst die Elternknoten und zuletzt ihre eigene Variable.</translation>
    </message>
    <message>
        <source>The text after the last table was ignored.</source>
        <translation>Der Text nach der letzten Tabelle wurde ignoriert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a node of the kind %2, which Oddscope does not read. Change it to a general chance node in GeNIe.</source>
        <translation>„%1“ ist ein Knoten vom Typ %2, den Oddscope nicht liest. Wandeln Sie ihn in GeNIe in einen allgemeinen Zufallsknoten um.</translation>
    </message>
    <message>
        <source>The noisy-MAX node &quot;%1&quot; needs strengths that list each state of each parent once, and parameters that are not negative.</source>
        <translation>Der Noisy-MAX-Knoten „%1“ braucht „strengths“, die jeden Zustand jedes Elternknotens einmal nennen, und nichtnegative „parameters“.</translation>
    </message>
    <message>
        <source>This entry must name a state for each parent of &quot;%1&quot;.</source>
        <translation>Dieser Eintrag muss für jeden Elternknoten von „%1“ einen Zustand nennen.</translation>
    </message>
    <message>
        <source>The file holds several networks; only the first was read.</source>
        <translation>Die Datei enthält mehrere Netze; nur das erste wurde gelesen.</translation>
    </message>
    <message>
        <source>This is a web page, not a network. Download the raw file instead.</source>
        <translation>Dies ist eine Webseite, kein Netz. Laden Sie stattdessen die Rohdatei herunter.</translation>
    </message>
    <message>
        <source>This XML file holds &quot;%1&quot;. Of the XML formats, Oddscope reads XMLBIF and XDSL.</source>
        <translation>Diese XML-Datei enthält „%1“. Von den XML-Formaten liest Oddscope XMLBIF und XDSL.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the network itself. Download the real file.</source>
        <translation>Dies ist ein Git-LFS-Verweis, nicht das Netz selbst. Laden Sie die eigentliche Datei herunter.</translation>
    </message>
    <message>
        <source>This is a %1 archive. Unpack it first.</source>
        <translation>Dies ist ein %1-Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is a PDF document, not a network.</source>
        <translation>Dies ist ein PDF-Dokument, kein Netz.</translation>
    </message>
    <message>
        <source>This is a table of cases, not a network. A classifier can be learned from it.</source>
        <translation>Dies ist eine Falltabelle, kein Netz. Aus ihr lässt sich ein Klassifikator lernen.</translation>
    </message>
    <message>
        <source>This is a binary file of Netica, Hugin or R. Save the network from there as DNE, NET or BIF instead.</source>
        <translation>Dies ist eine Binärdatei von Netica, Hugin oder R. Speichern Sie das Netz dort stattdessen als DNE, NET oder BIF.</translation>
    </message>
    <message>
        <source>The name must end in the extension of a format that can be written: %1.</source>
        <translation>Der Name muss die Endung eines Formats haben, das geschrieben werden kann: %1.</translation>
    </message>
    <message>
        <source>%1 does not hold the choice of class, features and rule.</source>
        <translation>%1 speichert die Wahl von Klasse, Merkmalen und Regel nicht.</translation>
    </message>
    <message>
        <source>%1 does not hold saved instances or if-then rules.</source>
        <translation>%1 speichert weder gemerkte Instanzen noch Wenn-dann-Regeln.</translation>
    </message>
    <message>
        <source>%1 does not hold baselines, protected features or the order of features.</source>
        <translation>%1 speichert weder Basiszustände noch geschützte Merkmale noch die Reihenfolge der Merkmale.</translation>
    </message>
    <message>
        <source>The intervals that turn numbers into states are not written to %1.</source>
        <translation>Die Intervalle, die Zahlen in Zustände umwandeln, werden in %1 nicht gespeichert.</translation>
    </message>
    <message>
        <source>A network without variables can be saved only as a project.</source>
        <translation>Ein Netz ohne Variablen lässt sich nur als Projekt speichern.</translation>
    </message>
    <message>
        <source>This format does not allow some names of variables, which were changed: %1.</source>
        <translation>Dieses Format erlaubt einige Variablennamen nicht; sie wurden geändert: %1.</translation>
    </message>
    <message>
        <source>This format does not allow some names of states, which were changed in: %1.</source>
        <translation>Dieses Format erlaubt einige Zustandsnamen nicht; geändert wurden sie bei: %1.</translation>
    </message>
    <message>
        <source>UAI holds no names. Variables and states are numbered in their order.</source>
        <translation>UAI speichert keine Namen. Variablen und Zustände werden der Reihe nach nummeriert.</translation>
    </message>
    <message>
        <source>UAI holds no title, description, labels or positions.</source>
        <translation>UAI speichert weder Titel noch Beschreibung, Beschriftungen oder Positionen.</translation>
    </message>
    <message>
        <source>The network is too large to be opened again. The limits are %1 variables, %2 states and %3 table entries in all, and %4 parents for one variable.</source>
        <translation>Das Netz ist zu groß, um wieder geöffnet zu werden. Die Obergrenzen sind insgesamt %1 Variablen, %2 Zustände und %3 Tabelleneinträge sowie %4 Elternknoten je Variable.</translation>
    </message>
    <message>
        <source>XDSL needs parents before their children, so the variables were reordered.</source>
        <translation>In XDSL müssen Elternknoten vor ihren Kindern stehen, daher wurden die Variablen umgeordnet.</translation>
    </message>
    <message>
        <source>The network is too densely connected for exact inference.</source>
        <translation>Das Netz ist für exakte Inferenz zu dicht verknüpft.</translation>
    </message>
    <message>
        <source>Ask about fewer variables, or remove some arcs.</source>
        <translation>Fragen Sie nach weniger Variablen oder entfernen Sie einige Kanten.</translation>
    </message>
    <message>
        <source>The classifier names a variable that is not in the network.</source>
        <translation>Der Klassifikator nennt eine Variable, die nicht im Netz vorkommt.</translation>
    </message>
    <message>
        <source>%1 is named twice among the classes and features.</source>
        <translation>%1 kommt unter den Klassen und Merkmalen zweimal vor.</translation>
    </message>
    <message>
        <source>Choose a class variable first.</source>
        <translation>Wählen Sie zuerst eine Klassenvariable.</translation>
    </message>
    <message>
        <source>The class variables have more than %1 joint states. Choose fewer of them.</source>
        <translation>Die Klassenvariablen haben mehr als %1 gemeinsame Zustände. Wählen Sie weniger Klassenvariablen.</translation>
    </message>
    <message>
        <source>A threshold needs a single class variable. Several use the most probable rule.</source>
        <translation>Ein Schwellenwert setzt eine einzige Klassenvariable voraus. Bei mehreren wird die wahrscheinlichste Klasse gewählt.</translation>
    </message>
    <message>
        <source>The threshold must lie between 0 and 1, not %1.</source>
        <translation>Der Schwellenwert muss zwischen 0 und 1 liegen, nicht bei %1.</translation>
    </message>
    <message>
        <source>The positive state is not a state of %1.</source>
        <translation>Der positive Zustand ist kein Zustand von %1.</translation>
    </message>
    <message>
        <source>There are no numbers to paste.</source>
        <translation>Es gibt keine Zahlen zum Einfügen.</translation>
    </message>
    <message>
        <source>The pasted cells are %1 × %2 (rows × columns), and there is room for %3 × %4 here.</source>
        <translation>Die eingefügten Zellen umfassen %1 × %2 (Zeilen × Spalten), hier ist aber nur Platz für %3 × %4.</translation>
    </message>
    <message>
        <source>The other entries of the row already sum to more than 1.</source>
        <translation>Die übrigen Einträge der Zeile ergeben schon mehr als 1.</translation>
    </message>
    <message>
        <source>A state needs a name.</source>
        <translation>Ein Zustand braucht einen Namen.</translation>
    </message>
    <message>
        <source>A variable needs at least two states.</source>
        <translation>Eine Variable braucht mindestens zwei Zustände.</translation>
    </message>
    <message>
        <source>A template has 1 to %1 class variables and 1 to %2 features.</source>
        <translation>Eine Vorlage hat 1 bis %1 Klassenvariablen und 1 bis %2 Merkmale.</translation>
    </message>
    <message>
        <source>A variable needs a name.</source>
        <translation>Eine Variable braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;: the network is empty.</source>
        <translation>Es gibt keine Variable „%1“: Das Netz ist leer.</translation>
    </message>
    <message>
        <source>There is no variable &quot;%1&quot;. Did you mean &quot;%2&quot;? The variables are: %3</source>
        <translation>Es gibt keine Variable „%1“. Meinten Sie „%2“? Die Variablen sind: %3</translation>
    </message>
    <message>
        <source>%1 has no state &quot;%2&quot;. Did you mean &quot;%3&quot;? Its states are: %4</source>
        <translation>%1 hat keinen Zustand „%2“. Meinten Sie „%3“? Die Zustände sind: %4</translation>
    </message>
    <message>
        <source>%1 has no states.</source>
        <translation>%1 hat keine Zustände.</translation>
    </message>
    <message>
        <source>%1 has two states named &quot;%2&quot;.</source>
        <translation>%1 hat zwei Zustände namens „%2“.</translation>
    </message>
    <message>
        <source>%1 has a parent that is not in the network.</source>
        <translation>%1 hat einen Elternknoten, der nicht im Netz vorkommt.</translation>
    </message>
    <message>
        <source>%1 has the parent %2 twice.</source>
        <translation>%1 hat den Elternknoten %2 zweimal.</translation>
    </message>
    <message>
        <source>The table of %1 has %2 entries, but needs %3.</source>
        <translation>Die Tabelle von %1 hat %2 Einträge, braucht aber %3.</translation>
    </message>
    <message>
        <source>The arcs form a cycle through %1.</source>
        <translation>Die Kanten bilden einen Zyklus durch %1.</translation>
    </message>
    <message>
        <source>Two variables are named &quot;%1&quot;.</source>
        <translation>Zwei Variablen heißen „%1“.</translation>
    </message>
    <message>
        <source>The row P(%1) must hold probabilities that sum to 1.</source>
        <translation>Die Zeile P(%1) muss Wahrscheinlichkeiten mit der Summe 1 enthalten.</translation>
    </message>
    <message>
        <source>The evidence is impossible: the network gives it a probability of zero.</source>
        <translation>Die Evidenz ist unmöglich: Im Netz hat sie die Wahrscheinlichkeit null.</translation>
    </message>
    <message>
        <source>Each of the three terms is a probability, so it lies between 0 and 1.</source>
        <translation>Jede der drei Größen ist eine Wahrscheinlichkeit und liegt daher zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>The target implies the entry&apos;s class states, so it cannot be more probable than they are: q must be at most p.</source>
        <translation>Das Ziel impliziert die Klassenzustände des Eintrags und kann daher nicht wahrscheinlicher sein als sie: q darf höchstens p sein.</translation>
    </message>
    <message>
        <source>The target rules out the entry&apos;s class states, so the two cannot add up to more than 1: q must be at most 1 − p.</source>
        <translation>Das Ziel schließt die Klassenzustände des Eintrags aus, daher ergeben beide zusammen höchstens 1: q darf höchstens 1 − p sein.</translation>
    </message>
    <message>
        <source>%1 has only one state, so its entries cannot move.</source>
        <translation>%1 hat nur einen Zustand, daher lassen sich die Einträge nicht variieren.</translation>
    </message>
    <message>
        <source>Two entries of one row cannot move independently. Choose one from another row.</source>
        <translation>Zwei Einträge derselben Zeile lassen sich nicht unabhängig variieren. Wählen Sie einen aus einer anderen Zeile.</translation>
    </message>
    <message>
        <source>There are no variables to paste. Select some and copy them first.</source>
        <translation>Es gibt keine Variablen zum Einfügen. Wählen Sie zuerst welche aus und kopieren Sie sie.</translation>
    </message>
    <message>
        <source>This block is never closed with a line of %1.</source>
        <translation>Dieser Block wird nicht durch eine Zeile mit %1 geschlossen.</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 kB.</source>
        <translation>Eine Lektion darf höchstens %1 kB groß sein.</translation>
    </message>
    <message>
        <source>The lesson cannot be opened: %1</source>
        <translation>Die Lektion kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>This example chooses the most probable class, so it has no threshold.</source>
        <translation>Dieses Beispiel wählt die wahrscheinlichste Klasse und hat daher keinen Schwellenwert.</translation>
    </message>
    <message>
        <source>%1 has no parents, so its entries have no condition.</source>
        <translation>%1 hat keine Elternknoten, daher haben die Einträge keine Bedingung.</translation>
    </message>
    <message>
        <source>Every class variable must be a root (not a root: %1).</source>
        <translation>Jede Klassenvariable muss eine Wurzel sein (keine Wurzel: %1).</translation>
    </message>
    <message>
        <source>No class variable may be observed (observed: %1).</source>
        <translation>Keine Klassenvariable darf beobachtet sein (beobachtet: %1).</translation>
    </message>
    <message>
        <source>Every variable that is not a class must be observed (not observed: %1).</source>
        <translation>Jede Variable, die keine Klasse ist, muss beobachtet sein (nicht beobachtet: %1).</translation>
    </message>
    <message>
        <source>The target must name a state of every class variable (not named: %1).</source>
        <translation>Das Ziel muss für jede Klassenvariable einen Zustand nennen (nicht genannt: %1).</translation>
    </message>
    <message>
        <source>The target may name only class variables (not a class: %1).</source>
        <translation>Das Ziel darf nur Klassenvariablen nennen (keine Klasse: %1).</translation>
    </message>
    <message>
        <source>Box office</source>
        <translation>Kinokasse</translation>
    </message>
    <message>
        <source>Will the film be a hit? The classifier of Shih, Choi and Darwiche (2019), with tables of our own.</source>
        <translation>Wird der Film ein Hit? Der Klassifikator von Shih, Choi und Darwiche (2019), mit unseren eigenen Tabellen.</translation>
    </message>
    <message>
        <source>Car trouble</source>
        <translation>Autopanne</translation>
    </message>
    <message>
        <source>Is the battery flat? An engine cannot start without turning over, so some instances are impossible.</source>
        <translation>Ist die Batterie leer? Ein Motor springt nicht an, ohne sich zu drehen, daher sind manche Instanzen unmöglich.</translation>
    </message>
    <message>
        <source>Cold or allergy</source>
        <translation>Erkältung oder Allergie</translation>
    </message>
    <message>
        <source>A cold, hay fever, both or neither? Two class variables, decided together from invented symptoms.</source>
        <translation>Erkältung, Heuschnupfen, beides oder keines? Zwei Klassenvariablen, gemeinsam bestimmt aus erfundenen Symptomen.</translation>
    </message>
    <message>
        <source>Garden birds</source>
        <translation>Gartenvögel</translation>
    </message>
    <message>
        <source>Which bird was that? Four species, told apart by features with several states. The numbers are invented.</source>
        <translation>Welcher Vogel war das? Vier Arten, unterschieden durch Merkmale mit mehreren Zuständen. Die Zahlen sind erfunden.</translation>
    </message>
    <message>
        <source>Loan</source>
        <translation>Kredit</translation>
    </message>
    <message>
        <source>Would the answer change with age alone? An invented lender&apos;s model that is biased against young applicants.</source>
        <translation>Ändert allein das Alter die Antwort? Ein erfundenes Kreditmodell, das junge Antragstellende benachteiligt.</translation>
    </message>
    <message>
        <source>River spill</source>
        <translation>Flussverschmutzung</translation>
    </message>
    <message>
        <source>Has the factory leaked? Three hidden stretches of river split nine invented signs into blocks.</source>
        <translation>Hat die Fabrik ein Leck? Drei verborgene Flussabschnitte teilen neun erfundene Anzeichen in Blöcke.</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Screening</translation>
    </message>
    <message>
        <source>A good test for a rare, invented illness: why one positive result is not yet a diagnosis.</source>
        <translation>Ein guter Test auf eine seltene, erfundene Krankheit: warum ein positives Ergebnis noch keine Diagnose ist.</translation>
    </message>
    <message>
        <source>The block order has width %1, so the diagram may need about 2^%1 nodes.</source>
        <translation>Die Blockreihenfolge hat die Weite %1, daher kann das Diagramm etwa 2^%1 Knoten brauchen.</translation>
    </message>
    <message>
        <source>No column is named after a feature. The features are: %1. The columns are: %2</source>
        <translation>Keine Spalte ist nach einem Merkmal benannt. Die Merkmale sind: %1. Die Spalten sind: %2</translation>
    </message>
    <message>
        <source>These features have no column, and are unobserved: %1</source>
        <translation>Diese Merkmale haben keine Spalte und bleiben unbeobachtet: %1</translation>
    </message>
    <message>
        <source>Column %1 has &quot;%2&quot;, which is neither a clear number nor one of its states: %3</source>
        <translation>In Spalte %1 steht „%2“; das ist weder eine eindeutige Zahl noch einer ihrer Zustände: %3</translation>
    </message>
    <message>
        <source>Column %1 has &quot;%2&quot;, which is not one of its states: %3</source>
        <translation>In Spalte %1 steht „%2“; das ist keiner ihrer Zustände: %3</translation>
    </message>
    <message>
        <source>This is a row of totals, not a case.</source>
        <translation>Dies ist eine Summenzeile, kein Fall.</translation>
    </message>
    <message>
        <source>The table has more than %1 columns.</source>
        <translation>Die Tabelle hat mehr als %1 Spalten.</translation>
    </message>
    <message>
        <source>Some columns have the same name. The later ones were numbered.</source>
        <translation>Einige Spalten haben denselben Namen. Die späteren wurden nummeriert.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>The table seems to have no header, so its columns are column1, column2 and so on.</source>
        <translation>Die Tabelle hat anscheinend keine Kopfzeile, daher heißen ihre Spalten column1, column2 usw.</translation>
    </message>
    <message>
        <source>The table is not in UTF-8, and was read as Windows-1252.</source>
        <translation>Die Tabelle ist nicht in UTF-8 kodiert und wurde als Windows-1252 gelesen.</translation>
    </message>
    <message>
        <source>This row is longer than %1 MB.</source>
        <translation>Diese Zeile ist länger als %1 MB.</translation>
    </message>
    <message>
        <source>The table has %1 columns, but this row has %2.</source>
        <translation>Die Tabelle hat %1 Spalten, diese Zeile aber %2.</translation>
    </message>
    <message>
        <source>The table has more than %1 cells, which is too many to hold in memory. &quot;oddscope-cli classify&quot; takes a table of any length.</source>
        <translation>Die Tabelle hat mehr als %1 Zellen, zu viele für den Arbeitsspeicher. „oddscope-cli classify“ verarbeitet Tabellen jeder Länge.</translation>
    </message>
    <message>
        <source>Column %1 is read as names, since it has cells such as &quot;%2&quot;. Write plain numbers to have it cut into intervals.</source>
        <translation>Die Werte in Spalte %1 werden als Namen gelesen, da sie Zellen wie „%2“ enthält. Schreiben Sie reine Zahlen, damit sie in Intervalle eingeteilt wird.</translation>
    </message>
    <message>
        <source>Column %1 holds numbers, so cells such as &quot;%2&quot; count as missing (%3 in all).</source>
        <translation>Spalte %1 enthält Zahlen, daher gelten Zellen wie „%2“ als fehlend (insgesamt %3).</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; and &quot;%3&quot; count as two values.</source>
        <translation>In Spalte %1 gelten „%2“ und „%3“ als zwei Werte.</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; counts as &quot;%3&quot;.</source>
        <translation>In Spalte %1 gilt „%2“ als „%3“.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. Did you mean &quot;%2&quot;? The columns are: %3</source>
        <translation>Es gibt keine Spalte „%1“. Meinten Sie „%2“? Die Spalten sind: %3</translation>
    </message>
    <message>
        <source>Column %1 cannot be the class, since it has fewer than two values.</source>
        <translation>Spalte %1 kann nicht die Klasse sein, da sie weniger als zwei Werte hat.</translation>
    </message>
    <message>
        <source>Column %1 cannot be the class, since it has more than %2 values.</source>
        <translation>Spalte %1 kann nicht die Klasse sein, da sie mehr als %2 Werte hat.</translation>
    </message>
    <message>
        <source>too slow to compile</source>
        <translation>Kompilieren zu langsam</translation>
    </message>
    <message>
        <source>an identifier</source>
        <translation>eine Kennung</translation>
    </message>
    <message>
        <source>too many values</source>
        <translation>zu viele Werte</translation>
    </message>
    <message>
        <source>never varies</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>The table has no cases.</source>
        <translation>Die Tabelle enthält keine Fälle.</translation>
    </message>
    <message>
        <source>No column is left to learn from, besides the class.</source>
        <translation>Außer der Klasse bleibt keine Spalte zum Lernen übrig.</translation>
    </message>
    <message>
        <source>Rows with no class are left out (%1 in all).</source>
        <translation>Zeilen ohne Klasse werden ausgelassen (insgesamt %1).</translation>
    </message>
    <message>
        <source>These classes have one case only, which may be a slip: %1</source>
        <translation>Diese Klassen haben nur einen Fall, vielleicht aus Versehen: %1</translation>
    </message>
    <message>
        <source>All %1 columns together would be slow to compile, so the %2 most informative are the features. The others are in the network, and can be added later.</source>
        <translation>Alle %1 Spalten zusammen ließen sich nur langsam kompilieren, daher sind die %2 informativsten die Merkmale. Die übrigen stehen im Netz und lassen sich später hinzufügen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a probability. Type a number such as 0.25 or a fraction such as 1/4.</source>
        <translation>„%1“ ist keine Wahrscheinlichkeit. Geben Sie eine Zahl wie 0,25 oder einen Bruch wie 1/4 ein.</translation>
    </message>
    <message>
        <source>Line %1, column %2 of the pasted cells holds &quot;%3&quot;, which is not a probability.</source>
        <translation>In Zeile %1, Spalte %2 der eingefügten Zellen steht „%3“; das ist keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>The table of &quot;%1&quot; would have %2 entries, and the editor allows %3. Give it fewer parents or states.</source>
        <translation>Die Tabelle von „%1“ hätte %2 Einträge, der Editor erlaubt aber nur %3. Verwenden Sie weniger Elternknoten oder Zustände.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a state named &quot;%2&quot;.</source>
        <translation>„%1“ hat bereits einen Zustand namens „%2“.</translation>
    </message>
    <message>
        <source>Another variable is already named &quot;%1&quot;.</source>
        <translation>Eine andere Variable heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>There is already an instance named “%1”.</source>
        <translation>Es gibt bereits eine Instanz namens „%1“.</translation>
    </message>
    <message>
        <source>A lesson needs a title, “# Title”, and then at least one step, “## Step”.</source>
        <translation>Eine Lektion braucht einen Titel, „# Titel“, und danach mindestens einen Schritt, „## Schritt“.</translation>
    </message>
    <message>
        <source>A lesson starts with its title, as in “# Title”.</source>
        <translation>Eine Lektion beginnt mit ihrem Titel, etwa „# Titel“.</translation>
    </message>
    <message>
        <source>A lesson has only one title. Start a step with “##”.</source>
        <translation>Eine Lektion hat nur einen Titel. Beginnen Sie einen Schritt mit „##“.</translation>
    </message>
    <message>
        <source>The choices belong before the “---” that starts the answer.</source>
        <translation>Die Antwortmöglichkeiten gehören vor das „---“, mit dem die Antwort beginnt.</translation>
    </message>
    <message>
        <source>A step has only one “---”, which starts its answer.</source>
        <translation>Ein Schritt hat nur ein „---“; damit beginnt seine Antwort.</translation>
    </message>
    <message>
        <source>This step has choices but no answer. Start the answer with a line “---”.</source>
        <translation>Dieser Schritt hat Antwortmöglichkeiten, aber keine Antwort. Beginnen Sie die Antwort mit einer Zeile „---“.</translation>
    </message>
    <message>
        <source>None of this step’s choices is marked as right with “[x]”.</source>
        <translation>Keine Antwortmöglichkeit dieses Schritts ist mit „[x]“ als richtig markiert.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ gehört nicht zu den erlaubten Werten: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3, written with a decimal point.</source>
        <translation>„%1“ ist keine mit Dezimalpunkt geschriebene Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>This action takes the form “%1”.</source>
        <translation>Diese Aktion hat die Form „%1“.</translation>
    </message>
    <message>
        <source>This action needs an example. Put a line such as “example: box-office” before it.</source>
        <translation>Diese Aktion braucht ein Beispiel. Setzen Sie eine Zeile wie „example: box-office“ davor.</translation>
    </message>
    <message>
        <source>After the “|”, give a state for each parent of %1 and no more: %2.</source>
        <translation>Geben Sie nach dem „|“ für jeden Elternknoten von %1 einen Zustand an und sonst nichts: %2.</translation>
    </message>
    <message>
        <source>There is no entry to move. Put an “entry:” line before this one.</source>
        <translation>Es gibt keinen Eintrag zum Variieren. Setzen Sie eine Zeile „entry:“ vor diese.</translation>
    </message>
    <message>
        <source>The action “%1” needs a colon and a value after it.</source>
        <translation>Auf die Aktion „%1“ müssen ein Doppelpunkt und ein Wert folgen.</translation>
    </message>
    <message>
        <source>The diagram has too many branches and classes to be drawn.</source>
        <translation>Das Diagramm hat zu viele Zweige und Klassen, um gezeichnet zu werden.</translation>
    </message>
    <message>
        <source>The instance has %1 features, but the diagram has %2.</source>
        <translation>Die Instanz hat %1 Merkmale, das Diagramm aber %2.</translation>
    </message>
    <message>
        <source>The instance gives feature %1 none of its states.</source>
        <translation>Die Instanz gibt dem Merkmal %1 keinen seiner Zustände.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Some that are known: UTF-8, Windows-1250, Windows-1251, Windows-1252, GBK, Big5, Shift_JIS, EUC-KR.</source>
        <translation>Es gibt keine Kodierung „%1“. Bekannt sind unter anderem: UTF-8, Windows-1250, Windows-1251, Windows-1252, GBK, Big5, Shift_JIS, EUC-KR.</translation>
    </message>
    <message>
        <source>Some bytes are not %1, and were read as &quot;�&quot;. The file may have another encoding.</source>
        <translation>Einige Bytes sind kein %1 und wurden als „�“ gelesen. Die Datei hat vielleicht eine andere Kodierung.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 and was read as Windows-1252. If names look wrong, name its encoding.</source>
        <translation>Die Datei ist nicht in UTF-8 und wurde als Windows-1252 gelesen. Falls Namen falsch aussehen, geben Sie ihre Kodierung an.</translation>
    </message>
    <message>
        <source>These features are not known to change the decision.</source>
        <translation>Es ist nicht bekannt, dass diese Merkmale die Entscheidung ändern.</translation>
    </message>
    <message>
        <source>A reason cannot both avoid and use &quot;%1&quot;.</source>
        <translation>Ein Grund kann „%1“ nicht zugleich meiden und verwenden.</translation>
    </message>
    <message>
        <source>A confidence must be above 0 and at most 1, and %1 is not.</source>
        <translation>Die Sicherheit muss über 0 liegen und darf höchstens 1 sein; für %1 gilt das nicht.</translation>
    </message>
    <message>
        <source>Recourse needs a state for every feature. These have none: %1</source>
        <translation>Für einen Ausweg braucht jedes Merkmal einen Zustand. Diese haben keinen: %1</translation>
    </message>
    <message>
        <source>%1 is under %2</source>
        <translation>%1 ist kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is from %2 to under %3</source>
        <translation>%1 ist mindestens %2, aber kleiner als %3</translation>
    </message>
    <message>
        <source>%1 is anything</source>
        <translation>%1 ist beliebig</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is anything but %2 or %3</source>
        <translation>%1 ist weder %2 noch %3</translation>
    </message>
    <message>
        <source>%1 is %2 or %3</source>
        <translation>%1 ist %2 oder %3</translation>
    </message>
    <message>
        <source>Expected one of these: %1</source>
        <translation>Erwartet wurde eines davon: %1</translation>
    </message>
    <message>
        <source>%1 does not hold the costs and locks of features.</source>
        <translation>%1 speichert die Kosten und Sperren von Merkmalen nicht.</translation>
    </message>
    <message>
        <source>%1 does not hold the texts that stand for states in tables of cases.</source>
        <translation>%1 speichert die Texte nicht, die in Falltabellen für Zustände stehen.</translation>
    </message>
    <message>
        <source>A cost of &quot;%1&quot; must lie between a millionth and a billion, and %2 does not.</source>
        <translation>Die Kosten von „%1“ müssen zwischen einem Millionstel und einer Milliarde liegen; für %2 gilt das nicht.</translation>
    </message>
    <message>
        <source>An error in an entry must be above 0 and at most 1, and %1 is not.</source>
        <translation>Der Fehler eines Eintrags muss über 0 liegen und darf höchstens 1 sein; für %1 gilt das nicht.</translation>
    </message>
    <message>
        <source>No column is named after a variable of the network. The columns are: %1</source>
        <translation>Keine Spalte ist nach einer Variablen des Netzes benannt. Die Spalten sind: %1</translation>
    </message>
    <message>
        <source>These columns belong to no variable, and are not used: %1</source>
        <translation>Diese Spalten gehören zu keiner Variablen und werden nicht verwendet: %1</translation>
    </message>
    <message>
        <source>Column %1 holds no numbers, so it cannot be cut.</source>
        <translation>Spalte %1 enthält keine Zahlen und lässt sich daher nicht einteilen.</translation>
    </message>
    <message>
        <source>Column %1 needs from 1 to %2 numbers as its cuts.</source>
        <translation>Spalte %1 braucht 1 bis %2 Zahlen als Grenzen.</translation>
    </message>
    <message>
        <source>adds too little</source>
        <translation>trägt zu wenig bei</translation>
    </message>
    <message>
        <source>The fit was still improving when it stopped after %1 iterations.</source>
        <translation>Die Anpassung wurde noch besser, als sie nach %1 Iterationen endete.</translation>
    </message>
    <message>
        <source>The old tables made some cases impossible, so their zeros were lifted.</source>
        <translation>Nach den alten Tabellen waren manche Fälle unmöglich, daher wurden ihre Nullen angehoben.</translation>
    </message>
    <message>
        <source>The tables that are kept make every case impossible.</source>
        <translation>Nach den beibehaltenen Tabellen ist jeder Fall unmöglich.</translation>
    </message>
    <message>
        <source>Cases that the kept tables make impossible are left out (%1 in all).</source>
        <translation>Fälle, die nach den beibehaltenen Tabellen unmöglich sind, werden ausgelassen (insgesamt %1).</translation>
    </message>
    <message>
        <source>The states of these hidden variables started alike, so which of them got which meaning is chance: %1</source>
        <translation>Die Zustände dieser verborgenen Variablen waren anfangs gleich; welcher welche Bedeutung bekam, ist daher Zufall: %1</translation>
    </message>
    <message>
        <source>Fewer than two rows have a class, which is too few to learn from.</source>
        <translation>Weniger als zwei Zeilen haben eine Klasse; das ist zum Lernen zu wenig.</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot; as VARIABLE=TEXT=STATE.</source>
        <translation>Schreiben Sie „%1“ als VARIABLE=TEXT=ZUSTAND.</translation>
    </message>
    <message>
        <source>%1 has the type &quot;%2&quot;. Oddscope reads lists of values, numbers, strings and dates.</source>
        <translation>%1 hat den Typ „%2“. Oddscope liest Wertelisten, Zahlen, Zeichenketten und Datumsangaben.</translation>
    </message>
    <message>
        <source>Expected the number of a column, from 0 to %1, but found &quot;%2&quot;.</source>
        <translation>Erwartet wurde eine Spaltennummer von 0 bis %1, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>Column %1 has &quot;%2&quot;, which its declaration does not allow.</source>
        <translation>Spalte %1 enthält „%2“, was ihre Deklaration nicht erlaubt.</translation>
    </message>
    <message>
        <source>The weights of the cases are not used: each row counts once.</source>
        <translation>Die Gewichte der Fälle werden nicht verwendet: Jede Zeile zählt einmal.</translation>
    </message>
    <message>
        <source>Line %1 seems to belong to the header, so it is no case.</source>
        <translation>Zeile %1 gehört anscheinend zum Tabellenkopf und ist daher kein Fall.</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or one with a password. Save the table as .xlsx or CSV, without a password.</source>
        <translation>Dies ist eine alte .xls-Arbeitsmappe oder eine mit Passwort. Speichern Sie die Tabelle ohne Passwort als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This is no workbook, so it has no sheet &quot;%1&quot;.</source>
        <translation>Dies ist keine Arbeitsmappe und hat daher kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; is ambiguous: it may be %3 or %4. Such cells are no numbers until you choose the decimal mark.</source>
        <translation>In Spalte %1 ist „%2“ mehrdeutig: Es kann %3 oder %4 sein. Solche Zellen gelten erst als Zahlen, wenn Sie das Dezimalzeichen wählen.</translation>
    </message>
    <message>
        <source>In column %1, &quot;%2&quot; is ambiguous: it was read as a fraction, but may be %3. Choose the decimal mark to settle it.</source>
        <translation>In Spalte %1 ist „%2“ mehrdeutig: Es wurde als Dezimalbruch gelesen, kann aber %3 sein. Wählen Sie das Dezimalzeichen, um das zu klären.</translation>
    </message>
    <message>
        <source>In column %1, &quot;NA&quot; counts as missing (%2 in all). If it is a value, name the marks for missing values.</source>
        <translation>In Spalte %1 gilt „NA“ als fehlend (insgesamt %2). Falls es ein Wert ist, geben Sie die Zeichen für fehlende Werte an.</translation>
    </message>
    <message>
        <source>Column %1 has several currencies, and only the amounts are read.</source>
        <translation>Spalte %1 enthält mehrere Währungen; gelesen werden nur die Beträge.</translation>
    </message>
    <message>
        <source>Rows with such errors are left out (%1 in all).</source>
        <translation>Zeilen mit solchen Fehlern werden weggelassen (insgesamt %1).</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;. Its sheets are: %2</source>
        <translation>Die Arbeitsmappe hat kein Blatt „%1“. Ihre Blätter sind: %2</translation>
    </message>
    <message>
        <source>The sheet &quot;%1&quot; was read. The workbook&apos;s sheets are: %2</source>
        <translation>Das Blatt „%1“ wurde gelesen. Die Blätter der Arbeitsmappe sind: %2</translation>
    </message>
    <message>
        <source>Some formulas have no stored value, and count as missing. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>Einige Formeln haben keinen gespeicherten Wert und gelten als fehlend. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is an archive, or a workbook of another kind than .xlsx. Unpack it, or save the table as .xlsx or CSV.</source>
        <translation>Dies ist ein Archiv oder eine Arbeitsmappe anderer Art als .xlsx. Entpacken Sie die Datei oder speichern Sie die Tabelle als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The sheet has more than %1 rows or %2 filled cells. Save it as CSV instead.</source>
        <translation>Das Blatt hat mehr als %1 Zeilen oder %2 gefüllte Zellen. Speichern Sie es stattdessen als CSV.</translation>
    </message>
    <message>
        <source>It seems that aGrUM wrote this file, with the first parent changing fastest. It was read in the standard order, with the last parent fastest; if it comes from aGrUM, open it in the other order.</source>
        <translation>Anscheinend hat aGrUM diese Datei geschrieben, wobei sich der erste Elternknoten am schnellsten ändert. Sie wurde in der Standardreihenfolge gelesen, mit dem letzten Elternknoten am schnellsten; falls sie von aGrUM stammt, öffnen Sie sie in der anderen Reihenfolge.</translation>
    </message>
    <message>
        <source>Rows such as %1 are marked as impossible, and were taken as uniform. They matter only if those states of the parents do occur.</source>
        <translation>Zeilen wie %1 sind als unmöglich markiert und wurden als gleichverteilt angenommen. Sie wirken sich nur aus, wenn diese Zustände der Elternknoten doch vorkommen.</translation>
    </message>
    <message>
        <source>The states of &quot;%1&quot; are numbered from 0 to %2.</source>
        <translation>Die Zustände von „%1“ sind von 0 bis %2 nummeriert.</translation>
    </message>
    <message>
        <source>This is neither an Oddscope project nor a network in BIF, NET, XMLBIF, XDSL, DSL, DSC, DNE or UAI format.</source>
        <translation>Dies ist weder ein Oddscope-Projekt noch ein Netz im Format BIF, NET, XMLBIF, XDSL, DSL, DSC, DNE oder UAI.</translation>
    </message>
    <message>
        <source>Some variables have only one state, which %1 may refuse.</source>
        <translation>Einige Variablen haben nur einen Zustand, was %1 möglicherweise ablehnt.</translation>
    </message>
    <message>
        <source>aGrUM misreads this format where a variable has several parents. Give it BIF instead.</source>
        <translation>aGrUM liest dieses Format falsch, wenn eine Variable mehrere Elternknoten hat. Verwenden Sie dafür BIF.</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short, or needs a password.</source>
        <translation>Diese Arbeitsmappe oder dieses Archiv ist beschädigt oder unvollständig oder braucht ein Passwort.</translation>
    </message>
    <message>
        <source>A focus on these %1 features would take too long. Hold some of them.</source>
        <translation>Ein Fokus auf diese %1 Merkmale würde zu lange dauern. Halten Sie einige davon fest.</translation>
    </message>
    <message>
        <source>Decisions can be explained without a diagram, and a focus shows a part of it. For a whole diagram, drop %1 features and keep the most influential: %2</source>
        <translation>Entscheidungen lassen sich auch ohne Diagramm erklären, und ein Fokus zeigt einen Teil davon. Für ein ganzes Diagramm lassen Sie %1 Merkmale weg und behalten die einflussreichsten: %2</translation>
    </message>
    <message>
        <source>Decisions can be explained without a diagram, and a focus shows a part of it. For a whole diagram, drop the least influential features: %1</source>
        <translation>Entscheidungen lassen sich auch ohne Diagramm erklären, und ein Fokus zeigt einen Teil davon. Für ein ganzes Diagramm lassen Sie die Merkmale mit dem geringsten Einfluss weg: %1</translation>
    </message>
    <message>
        <source>This is not a file of answers to a lesson.</source>
        <translation>Dies ist keine Datei mit Antworten zu einer Lektion.</translation>
    </message>
    <message>
        <source>These answers were saved by a newer version of Oddscope.</source>
        <translation>Diese Antworten wurden mit einer neueren Version von Oddscope gespeichert.</translation>
    </message>
    <message>
        <source>A step needs a title.</source>
        <translation>Ein Schritt braucht einen Titel.</translation>
    </message>
    <message>
        <source>The search could neither prove nor refute this answer.</source>
        <translation>Die Suche konnte diese Antwort weder beweisen noch widerlegen.</translation>
    </message>
    <message>
        <source>The evidence of this exercise is impossible, so it has no answer.</source>
        <translation>Die Evidenz dieser Aufgabe ist unmöglich, daher hat sie keine Lösung.</translation>
    </message>
    <message>
        <source>These features are enough, but so are fewer.</source>
        <translation>Diese Merkmale genügen, aber es geht auch mit weniger.</translation>
    </message>
    <message>
        <source>No entry has been moved yet.</source>
        <translation>Noch wurde kein Eintrag verändert.</translation>
    </message>
    <message>
        <source>More than one entry has been moved.</source>
        <translation>Es wurde mehr als ein Eintrag verändert.</translation>
    </message>
    <message>
        <source>An instance has a state for every feature, but %1 has none.</source>
        <translation>In einer Instanz hat jedes Merkmal einen Zustand, aber %1 hat keinen.</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision.</source>
        <translation>Diese Instanz ist unmöglich und hat daher keine Entscheidung.</translation>
    </message>
    <message>
        <source>This instance gets the decision %1.</source>
        <translation>Diese Instanz erhält die Entscheidung %1.</translation>
    </message>
    <message>
        <source>This instance is more robust than that.</source>
        <translation>Diese Instanz ist robuster als verlangt.</translation>
    </message>
    <message>
        <source>This instance is less robust than that.</source>
        <translation>Diese Instanz ist weniger robust als verlangt.</translation>
    </message>
    <message>
        <source>These features do not fix the decision: the others can still change it.</source>
        <translation>Diese Merkmale legen die Entscheidung nicht fest: Die übrigen können sie noch ändern.</translation>
    </message>
    <message>
        <source>These features fix the decision, but one of them can be dropped.</source>
        <translation>Diese Merkmale legen die Entscheidung fest, aber eines davon ist entbehrlich.</translation>
    </message>
    <message>
        <source>No change of these features alone gives another decision.</source>
        <translation>Keine Änderung allein dieser Merkmale ergibt eine andere Entscheidung.</translation>
    </message>
    <message>
        <source>These features can change the decision, but one of them is not needed for it.</source>
        <translation>Diese Merkmale können die Entscheidung ändern, aber eines davon wird dazu nicht gebraucht.</translation>
    </message>
    <message>
        <source>With the other features at their baselines, the decision is lost.</source>
        <translation>Mit den übrigen Merkmalen im Basiszustand geht die Entscheidung verloren.</translation>
    </message>
    <message>
        <source>This entry is alone in its row, so it cannot move.</source>
        <translation>Dieser Eintrag steht allein in seiner Zeile und lässt sich daher nicht variieren.</translation>
    </message>
    <message>
        <source>Move %1, and no other entry.</source>
        <translation>Verändern Sie %1 und keinen anderen Eintrag.</translation>
    </message>
    <message>
        <source>Here the evidence is impossible, so there is no decision.</source>
        <translation>Hier ist die Evidenz unmöglich, daher gibt es keine Entscheidung.</translation>
    </message>
    <message>
        <source>The decision is still %1.</source>
        <translation>Die Entscheidung lautet immer noch %1.</translation>
    </message>
    <message>
        <source>The decision has changed, but it did so more than %1 earlier.</source>
        <translation>Die Entscheidung hat gewechselt, aber Sie sind um mehr als %1 über den Wechsel hinausgegangen.</translation>
    </message>
    <message>
        <source>That is too small.</source>
        <translation>Das ist zu klein.</translation>
    </message>
    <message>
        <source>That is too large.</source>
        <translation>Das ist zu groß.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, written with digits only.</source>
        <translation>„%1“ ist keine nur mit Ziffern geschriebene ganze Zahl.</translation>
    </message>
    <message>
        <source>That is not the number.</source>
        <translation>Das ist nicht die gesuchte Zahl.</translation>
    </message>
    <message>
        <source>Say which instance to find, with a line “decision:” or “robustness:”.</source>
        <translation>Geben Sie mit einer Zeile „decision:“ oder „robustness:“ an, welche Instanz gesucht ist.</translation>
    </message>
    <message>
        <source>Say which instances to count, with a line “decision:”.</source>
        <translation>Geben Sie mit einer Zeile „decision:“ an, welche Instanzen zu zählen sind.</translation>
    </message>
    <message>
        <source>This exercise needs an “entry:” in its scene.</source>
        <translation>Diese Aufgabe braucht in ihrer Szene ein „entry:“.</translation>
    </message>
    <message>
        <source>The scene of an exercise cannot “move:” an entry.</source>
        <translation>Die Szene einer Aufgabe darf keinen Eintrag mit „move:“ verändern.</translation>
    </message>
    <message>
        <source>This exercise needs a whole instance, but its scene gives no state to %1.</source>
        <translation>Diese Aufgabe braucht eine vollständige Instanz, aber in ihrer Szene fehlt ein Zustand für %1.</translation>
    </message>
    <message>
        <source>An exercise starts with its task, such as “select: pi”.</source>
        <translation>Eine Aufgabe beginnt mit ihrem Auftrag, etwa „select: pi“.</translation>
    </message>
    <message>
        <source>These are answers to another lesson, “%1”.</source>
        <translation>Dies sind Antworten zu einer anderen Lektion, „%1“.</translation>
    </message>
    <message>
        <source>“%1” has changed since it was answered.</source>
        <translation>„%1“ wurde seit der Beantwortung geändert.</translation>
    </message>
    <message>
        <source>The answer to “%1” cannot be read.</source>
        <translation>Die Antwort zu „%1“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The answer to “%1” could not be judged, and has no points yet.</source>
        <translation>Die Antwort zu „%1“ ließ sich nicht bewerten und hat noch keine Punkte.</translation>
    </message>
    <message>
        <source>The lesson has no exercise “%1”.</source>
        <translation>Die Lektion hat keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>This lesson works on the project that is open, but there is none.</source>
        <translation>Diese Lektion arbeitet mit dem geöffneten Projekt, aber es ist keines geöffnet.</translation>
    </message>
    <message>
        <source>“%1” is outside the lesson’s folder, and a lesson reads nothing from elsewhere.</source>
        <translation>„%1“ liegt außerhalb des Ordners der Lektion, und eine Lektion liest nichts von anderswo.</translation>
    </message>
    <message>
        <source>There is no file “%1” in the lesson’s folder.</source>
        <translation>Im Ordner der Lektion gibt es keine Datei „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>A lesson cannot hold links, and a picture needs a line of its own. Write an address as plain text.</source>
        <translation>Eine Lektion darf keine Links enthalten, und ein Bild braucht eine eigene Zeile. Schreiben Sie Adressen als reinen Text.</translation>
    </message>
    <message>
        <source>This block belongs to a step. Put a line “## Step” before it.</source>
        <translation>Dieser Block gehört zu einem Schritt. Setzen Sie eine Zeile „## Schritt“ davor.</translation>
    </message>
    <message>
        <source>A step can have one exercise, before the “---” that starts its answer.</source>
        <translation>Ein Schritt kann eine Aufgabe haben, und zwar vor dem „---“, mit dem seine Antwort beginnt.</translation>
    </message>
    <message>
        <source>An earlier exercise has this title too. Answers are saved under it, so each needs its own.</source>
        <translation>Eine frühere Aufgabe hat denselben Titel. Antworten werden unter dem Titel gespeichert, daher braucht jede ihren eigenen.</translation>
    </message>
    <message>
        <source>This network has no class yet. Put a line “class: VARIABLE” before this one.</source>
        <translation>Dieses Netz hat noch keine Klasse. Setzen Sie eine Zeile „class: VARIABLE“ vor diese.</translation>
    </message>
    <message>
        <source>The chances for &quot;%1&quot; = &quot;%2&quot; sum to more than 1.</source>
        <translation>Die Wahrscheinlichkeiten für „%1“ = „%2“ ergeben mehr als 1.</translation>
    </message>
    <message>
        <source>The chances for the leak sum to more than 1.</source>
        <translation>Die Wahrscheinlichkeiten für das Leck ergeben mehr als 1.</translation>
    </message>
    <message>
        <source>increasing or mixed</source>
        <translation>steigend oder gemischt</translation>
    </message>
    <message>
        <source>decreasing or irrelevant</source>
        <translation>fallend oder irrelevant</translation>
    </message>
    <message>
        <source>decreasing or mixed</source>
        <translation>fallend oder gemischt</translation>
    </message>
    <message>
        <source>increasing or irrelevant</source>
        <translation>steigend oder irrelevant</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a PNG or JPEG picture.</source>
        <translation>„%1“ lässt sich nicht als PNG- oder JPEG-Bild lesen.</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 pictures.</source>
        <translation>Eine Lektion darf höchstens %1 Bilder haben.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>One hidden variable splits off three clusters of features in turn, after Figure 5 of the 2019 paper.</source>
        <translation>Eine verborgene Variable trennt nacheinander drei Cluster von Merkmalen ab, nach Abbildung 5 des Artikels von 2019.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Every other hidden variable splits the features into left and right. A small ladder, after Figure 5 of the 2019 paper.</source>
        <translation>Jede zweite verborgene Variable trennt die Merkmale in linke und rechte. Eine kleine Leiter, nach Abbildung 5 des Artikels von 2019.</translation>
    </message>
    <message>
        <source>Phishing</source>
        <translation>Phishing</translation>
    </message>
    <message>
        <source>Why was this mail stopped? An invented filter with 72 signs, too many for a whole diagram, and still explained exactly.</source>
        <translation>Warum wurde diese Mail abgefangen? Ein erfundener Filter mit 72 Anzeichen: zu viele für ein ganzes Diagramm, und doch exakt erklärt.</translation>
    </message>
    <message>
        <source>Expected a whole number from 0 to %1.</source>
        <translation>Erwartet wurde eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>No instance is of this kind, so this exercise has no answer.</source>
        <translation>Es gibt keine Instanz dieser Art, daher hat diese Aufgabe keine Lösung.</translation>
    </message>
    <message>
        <source>No value of this entry changes the decision, so this exercise has no answer.</source>
        <translation>Kein Wert dieses Eintrags ändert die Entscheidung, daher hat diese Aufgabe keine Lösung.</translation>
    </message>
    <message>
        <source>The window does not hold this exercise’s network. Press Reset to open it.</source>
        <translation>Im Fenster ist nicht das Netz dieser Aufgabe. Öffnen Sie es mit „Zurücksetzen“.</translation>
    </message>
    <message>
        <source>Learning needs at least 2 intervals, and a smoothing of 0 or more.</source>
        <translation>Das Lernen braucht mindestens 2 Intervalle und eine Glättung von 0 oder mehr.</translation>
    </message>
    <message>
        <source>Line %1 was taken for the header, but may be a case. If it is one, set the header rows to none.</source>
        <translation>Zeile %1 wurde als Kopfzeile gelesen, könnte aber ein Fall sein. Wenn ja, geben Sie an, dass die Tabelle keine Kopfzeile hat.</translation>
    </message>
    <message>
        <source>A focus must hold each feature in one of its states, or leave it open.</source>
        <translation>Ein Fokus muss jedes Merkmal in einem seiner Zustände festhalten oder es offen lassen.</translation>
    </message>
    <message>
        <source>This lesson is not in UTF-8, and a new step would spoil it. Save it as UTF-8 in your editor first.</source>
        <translation>Diese Lektion ist nicht in UTF-8 kodiert, und ein neuer Schritt würde sie beschädigen. Speichern Sie sie zuerst in Ihrem Editor als UTF-8.</translation>
    </message>
    <message>
        <source>This lesson is not in UTF-8, so some of its letters may be wrong. Save it as UTF-8 in your editor.</source>
        <translation>Diese Lektion ist nicht in UTF-8 kodiert, daher können manche Zeichen falsch sein. Speichern Sie sie in Ihrem Editor als UTF-8.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::About</name>
    <message>
        <source>Shows why a Bayesian network classifier decides as it does.</source>
        <translation>Zeigt, warum ein Bayes-Netz-Klassifikator so entscheidet, wie er es tut.

Die deutschen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>About Oddscope</source>
        <translation>Über Oddscope</translation>
    </message>
    <message>
        <source>Oddscope’s own code is under the MIT licence, which follows below. This program includes QCustomPlot, and is therefore distributed under the terms of the GNU General Public License, version 3. It comes with no warranty. Graphviz runs in a separate program.</source>
        <translation>Der eigene Code von Oddscope steht unter der MIT-Lizenz, die unten folgt. Dieses Programm enthält QCustomPlot und wird daher unter den Bedingungen der GNU General Public License, Version 3, verbreitet. Es wird ohne jede Gewährleistung bereitgestellt. Graphviz läuft in einem separaten Programm.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AddStepDialog</name>
    <message>
        <source>Lesson file</source>
        <translation>Lektionsdatei</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>Titel des Schritts</translation>
    </message>
    <message>
        <source>The words of this step</source>
        <translation>Der Text dieses Schritts</translation>
    </message>
    <message>
        <source>Add This View as a Step</source>
        <translation>Diese Ansicht als Schritt hinzufügen</translation>
    </message>
    <message>
        <source>What should the learner notice here?</source>
        <translation>Was sollen die Lernenden hier bemerken?</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Start a new lesson file</source>
        <translation>Neue Lektionsdatei anlegen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a lesson file</source>
        <translation>Lektionsdatei wählen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Add the Step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>The step goes to the end of the lesson, and will set the window up as it is now.</source>
        <translation>Der Schritt kommt ans Ende der Lektion und richtet das Fenster so ein, wie es jetzt ist.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Choose a lesson file, or start a new one.</source>
        <translation>Wählen Sie eine Lektionsdatei oder legen Sie eine neue an.</translation>
    </message>
    <message>
        <source>Added step %1 to %2.</source>
        <translation>Schritt %1 wurde zu %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>Added step %1 to %2, and saved its network as %3.</source>
        <translation>Schritt %1 wurde zu %2 hinzugefügt und sein Netz als %3 gespeichert.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AlgorithmPage</name>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The classifier has no features, so there are no blocks.</source>
        <translation>Der Klassifikator hat keine Merkmale, daher gibt es keine Blöcke.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The algorithm is best followed on a small classifier, such as the example Ladder. This one is large (its block order has width %1), so a run may take much time and memory.</source>
        <translation>Dem Algorithmus folgt man am besten an einem kleinen Klassifikator wie dem Beispiel „Leiter“. Dieser ist groß (seine Blockreihenfolge hat die Weite %1), daher kann ein Lauf viel Zeit und Arbeitsspeicher kosten.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AlgorithmWorkspace</name>
    <message>
        <source>Parts of the algorithm</source>
        <translation>Teile des Algorithmus</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::AliasDialog</name>
    <message>
        <source>Match Texts to States</source>
        <translation>Texte Zuständen zuordnen</translation>
    </message>
    <message>
        <source>Texts that are no state</source>
        <translation>Texte, die kein Zustand sind</translation>
    </message>
    <message>
        <source>Say which state a text stands for. That holds for its whole column, and is saved with the project. The table&apos;s file is not changed.</source>
        <translation>Geben Sie an, für welchen Zustand ein Text steht. Das gilt für seine ganze Spalte und wird mit dem Projekt gespeichert. Die Datei der Tabelle bleibt unverändert.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Every text in the table is a state.</source>
        <translation>Jeder Text in der Tabelle ist ein Zustand.</translation>
    </message>
    <message>
        <source>Only the %1 commonest texts are listed.</source>
        <translation>Nur die %1 häufigsten Texte sind aufgeführt.</translation>
    </message>
    <message>
        <source>What “%1” stands for in %2</source>
        <translation>Wofür „%1“ in %2 steht</translation>
    </message>
    <message>
        <source>(no state)</source>
        <translation>(kein Zustand)</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Application</name>
    <message>
        <source>The window was still busy after ten minutes.</source>
        <translation>Das Fenster war nach zehn Minuten noch beschäftigt.</translation>
    </message>
    <message>
        <source>Cannot write a picture to %1.</source>
        <translation>Das Bild kann nicht nach %1 geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BackgroundExport</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>Export nicht möglich</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Banner</name>
    <message>
        <source>Close this notice</source>
        <translation>Diesen Hinweis schließen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BaselineRow</name>
    <message>
        <source>Baselines</source>
        <translation>Basiszustände</translation>
    </message>
    <message>
        <source>Show and change the baselines</source>
        <translation>Basiszustände anzeigen und ändern</translation>
    </message>
    <message>
        <source>Each feature’s first state.</source>
        <translation>Der erste Zustand jedes Merkmals.</translation>
    </message>
    <message>
        <source>Each feature’s last state.</source>
        <translation>Der letzte Zustand jedes Merkmals.</translation>
    </message>
    <message numerus="yes">
        <source>First states, with %n changed.</source>
        <translation>
            <numerusform>Erste Zustände, %n geändert.</numerusform>
            <numerusform>Erste Zustände, %n geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last states, with %n changed.</source>
        <translation>
            <numerusform>Letzte Zustände, %n geändert.</numerusform>
            <numerusform>Letzte Zustände, %n geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the Defaults</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Use the Default Baselines</source>
        <translation>Standard-Basiszustände verwenden</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Change a Baseline</source>
        <translation>Basiszustand ändern</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BiasPanel</name>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Tick the features that must not decide. A decision is biased if changing only those can change it.</source>
        <translation>Markieren Sie die Merkmale, die nicht den Ausschlag geben dürfen. Eine Entscheidung ist verzerrt (Bias), wenn sie sich allein durch diese ändern lässt.</translation>
    </message>
    <message>
        <source>Protected features</source>
        <translation>Geschützte Merkmale</translation>
    </message>
    <message>
        <source>Bias of the classifier</source>
        <translation>Bias des Klassifikators</translation>
    </message>
    <message>
        <source>Bias of the present decision</source>
        <translation>Bias der aktuellen Entscheidung</translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation>Der Klassifikator</translation>
    </message>
    <message>
        <source>The decision on the present instance</source>
        <translation>Die Entscheidung für die aktuelle Instanz</translation>
    </message>
    <message>
        <source>Change Protected Features</source>
        <translation>Geschützte Merkmale ändern</translation>
    </message>
    <message>
        <source>Biased: the protected features alone change some decisions.</source>
        <translation>Verzerrt: Die geschützten Merkmale allein ändern manche Entscheidungen.</translation>
    </message>
    <message>
        <source>Not biased: the protected features alone never change a decision.</source>
        <translation>Nicht verzerrt: Die geschützten Merkmale allein ändern nie eine Entscheidung.</translation>
    </message>
    <message>
        <source>Biased: the protected features alone turn “%1” into “%2”.</source>
        <translation>Verzerrt: Die geschützten Merkmale allein ändern „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision.</source>
        <translation>Diese Instanz ist unmöglich und hat daher keine Entscheidung.</translation>
    </message>
    <message>
        <source>Not biased: it is “%1” whatever the protected features are.</source>
        <translation>Nicht verzerrt: Sie lautet „%1“, unabhängig von den geschützten Merkmalen.</translation>
    </message>
    <message>
        <source>Not known: the search has neither found a counterexample nor ruled one out.</source>
        <translation>Nicht bekannt: Die Suche hat ein Gegenbeispiel weder gefunden noch ausgeschlossen.</translation>
    </message>
    <message>
        <source>Protected: %1.</source>
        <translation>Geschützt: %1.</translation>
    </message>
    <message>
        <source>This needs a state for every feature. Choose them in Explain, or click a row in Cases.</source>
        <translation>Dafür braucht jedes Merkmal einen Zustand. Wählen Sie die Zustände unter „Erklären“ oder klicken Sie unter „Fälle“ auf eine Zeile.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BlockWords</name>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::BlocksPanel</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>There is no diagram yet.</source>
        <translation>Es gibt noch kein Diagramm.</translation>
    </message>
    <message>
        <source>The diagram has %1.</source>
        <translation>Das Diagramm hat %1.</translation>
    </message>
    <message>
        <source>Put in Block Order</source>
        <translation>Nach Blöcken ordnen</translation>
    </message>
    <message>
        <source>The block order has width w = %1. That bounds the diagram to a small multiple of 2ʷ = %2 nodes.</source>
        <translation>Die Blockreihenfolge hat die Weite w = %1. Das beschränkt das Diagramm auf ein kleines Vielfaches von 2ʷ = %2 Knoten.</translation>
    </message>
    <message>
        <source>The Subclassifier and Interval tabs show what is left on entering the chosen block.</source>
        <translation>Die Reiter „Teilklassifikator“ und „Intervall“ zeigen, was zu Beginn des gewählten Blocks übrig ist.</translation>
    </message>
    <message>
        <source>The diagram shows no blocks.</source>
        <translation>Das Diagramm zeigt keine Blöcke.</translation>
    </message>
    <message>
        <source>Compile by Blocks</source>
        <translation>Nach Blöcken kompilieren</translation>
    </message>
    <message>
        <source>H before it</source>
        <translation>H davor</translation>
    </message>
    <message>
        <source>A thick outline marks an H, which splits the blocks that it names from the earlier ones.</source>
        <translation>Dick umrandet ist jedes H; es trennt die Blöcke, die es nennt, von den früheren.</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>before %1–%2</source>
        <translation>vor %1–%2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CacheStrip</name>
    <message>
        <source>Cached intervals</source>
        <translation>Intervalle im Cache</translation>
    </message>
    <message>
        <source>Each edge between two blocks has a cache.</source>
        <translation>Jede Kante zwischen zwei Blöcken hat einen Cache.</translation>
    </message>
    <message>
        <source>This edge has no cache.</source>
        <translation>Diese Kante hat keinen Cache.</translation>
    </message>
    <message>
        <source>sign “%1”</source>
        <translation>Vorzeichen „%1“</translation>
    </message>
    <message>
        <source>no sign</source>
        <translation>ohne Vorzeichen</translation>
    </message>
    <message numerus="yes">
        <source>The cache after block %L1, %2: %n interval(s)</source>
        <translation>
            <numerusform>Cache nach Block %L1, %2: %n Intervall</numerusform>
            <numerusform>Cache nach Block %L1, %2: %n Intervalle</numerusform>
        </translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>hit: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>neu: %1</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>kein Treffer</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CalibrationView</name>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Open a table with a column for the class, to see whether the probabilities come true as often as they say.</source>
        <translation>Öffnen Sie eine Tabelle mit einer Spalte für die Klasse, um zu sehen, ob die Vorhersagen so oft eintreffen, wie ihre Wahrscheinlichkeiten sagen.</translation>
    </message>
    <message>
        <source>Probability of the positive class</source>
        <translation>Wahrsch. der positiven Klasse</translation>
    </message>
    <message>
        <source>Probability of the decision</source>
        <translation>Wahrsch. der Entscheidung</translation>
    </message>
    <message>
        <source>Came true</source>
        <translation>Eingetroffen</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Probabilities on the diagonal come true as often as they say; larger dots have more cases. These miss it by %1 on average. The Brier score is %2.</source>
        <translation>Auf der Diagonalen treffen die Vorhersagen so oft ein, wie ihre Wahrscheinlichkeit sagt; größere Punkte haben mehr Fälle. Diese weichen im Mittel um %1 ab. Der Brier-Score ist %2.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseControls</name>
    <message>
        <source>The case of Table 1</source>
        <translation>Der Fall aus Tabelle 1</translation>
    </message>
    <message>
        <source>The level above which a sensitivity value counts as high</source>
        <translation>Das Niveau, über dem ein Sensitivitätswert als hoch gilt</translation>
    </message>
    <message>
        <source>The entry is a feature’s, for its observed state or another, or a class prior. It is compatible when the target agrees with its class states.</source>
        <translation>Der Eintrag gehört zum beobachteten oder zu einem anderen Zustand eines Merkmals, oder er ist ein Klassen-Prior (A-priori-Wahrscheinlichkeit). Er ist kompatibel, wenn das Ziel mit seinen Klassenzuständen übereinstimmt.</translation>
    </message>
    <message>
        <source>Level that counts as high</source>
        <translation>Niveau, das als hoch gilt</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseList</name>
    <message>
        <source>Classified cases</source>
        <translation>Klassifizierte Fälle</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseModel</name>
    <message>
        <source>depends on what is unobserved</source>
        <translation>hängt von Unbeobachtetem ab</translation>
    </message>
    <message>
        <source>every instance gets this decision</source>
        <translation>jede Instanz erhält diese Entscheidung</translation>
    </message>
    <message>
        <source>The network gives this case probability zero, so it has no decision.</source>
        <translation>Im Netz hat dieser Fall die Wahrscheinlichkeit null und daher keine Entscheidung.</translation>
    </message>
    <message>
        <source>The observed features give %1, but the unobserved ones could still change that.</source>
        <translation>Die beobachteten Merkmale ergeben %1, aber die unbeobachteten könnten das noch ändern.</translation>
    </message>
    <message>
        <source>There may be a shorter reason.</source>
        <translation>Es kann einen kürzeren Grund geben.</translation>
    </message>
    <message>
        <source>⚠ error</source>
        <translation>⚠ Fehler</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 is not a feature.</source>
        <translation>%1 ist kein Merkmal.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Where the case is in the file.</source>
        <translation>Wo der Fall in der Datei steht.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>What the classifier decides, given the observed features.</source>
        <translation>Was der Klassifikator anhand der beobachteten Merkmale entscheidet.</translation>
    </message>
    <message>
        <source>True Class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>The class that the table gives.</source>
        <translation>Die Klasse, die in der Tabelle steht.</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>A posteriori</translation>
    </message>
    <message>
        <source>The probability of the decision, given the observed features.</source>
        <translation>Die Wahrscheinlichkeit der Entscheidung, gegeben die beobachteten Merkmale.</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>The fewest features that must change to get another decision. It is 0 where the unobserved ones could do that. Click to see the least robust cases first.</source>
        <translation>Die kleinste Anzahl von Merkmalen, die sich für eine andere Entscheidung ändern müssen. Sie ist 0, wenn schon die unbeobachteten das bewirken könnten. Ein Klick zeigt die am wenigsten robusten Fälle zuerst.</translation>
    </message>
    <message>
        <source>Shortest Reason</source>
        <translation>Kürzester Grund</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s): %1</source>
        <translation>
            <numerusform>%n Merkmal: %1</numerusform>
            <numerusform>%n Merkmale: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>at least %L1</source>
        <translation>mindestens %L1</translation>
    </message>
    <message numerus="yes">
        <source>at most %n feature(s): %1</source>
        <translation>
            <numerusform>höchstens %n Merkmal: %1</numerusform>
            <numerusform>höchstens %n Merkmale: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The decision is %1. Its reason is being worked out…</source>
        <translation>Die Entscheidung lautet %1. Ihr Grund wird ermittelt…</translation>
    </message>
    <message>
        <source>The observed features give %1. Whether the unobserved ones could change that is not known yet; Explain searches for longer.</source>
        <translation>Die beobachteten Merkmale ergeben %1. Ob die unbeobachteten das ändern könnten, ist noch nicht bekannt; „Erklären“ sucht länger.</translation>
    </message>
    <message>
        <source>This reason is proven, but may have features to spare; Explain searches for longer.</source>
        <translation>Dieser Grund ist bewiesen, enthält aber vielleicht entbehrliche Merkmale; „Erklären“ sucht länger.</translation>
    </message>
    <message>
        <source>The fewest features that guarantee the decision. Their cells are in bold. “At most” marks a guarantee that is not proven to be the shortest.</source>
        <translation>Die kleinste Menge von Merkmalen, die die Entscheidung garantiert. Ihre Zellen sind fett gedruckt. „Höchstens“ kennzeichnet eine Garantie, die nicht als kürzeste bewiesen ist.</translation>
    </message>
    <message>
        <source>The probability of the positive class, which is compared with the threshold.</source>
        <translation>Die Wahrscheinlichkeit der positiven Klasse, die mit dem Schwellenwert verglichen wird.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CaseRiskView</name>
    <message>
        <source>How far each entry moves</source>
        <translation>Wie weit jeder Eintrag variiert wird</translation>
    </message>
    <message>
        <source>Entries and the decisions that they change</source>
        <translation>Einträge und die Entscheidungen, die sie ändern</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Entries that sway a table of cases</source>
        <translation>Einträge, die eine Falltabelle beeinflussen</translation>
    </message>
    <message>
        <source>by %1 either way</source>
        <translation>um ±%1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Move each entry</source>
        <translation>Jeden Eintrag variieren</translation>
    </message>
    <message>
        <source>Open a table of cases to see how many of its decisions a small error in each entry would change.</source>
        <translation>Öffnen Sie eine Falltabelle, um zu sehen, wie viele ihrer Entscheidungen ein kleiner Fehler in jedem Eintrag ändern würde.</translation>
    </message>
    <message>
        <source>Open Table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Wird analysiert…</translation>
    </message>
    <message>
        <source>No such error in a single entry changes any of the %1 decisions of %2.</source>
        <translation>Kein solcher Fehler in einem einzelnen Eintrag ändert eine der %1 Entscheidungen von %2.</translation>
    </message>
    <message>
        <source>The counts are of the %1 decisions of %2. Entries that change some: %3.</source>
        <translation>Gezählt wird unter den %1 Entscheidungen von %2. Einträge, die mindestens eine ändern: %3.</translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>Die ersten %L1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Rows left out: %L1 with errors, %L2 impossible.</source>
        <translation>Ausgelassene Zeilen: %L1 fehlerhaft, %L2 unmöglich.</translation>
    </message>
    <message>
        <source>Study a Case That Changes (Line %1)</source>
        <translation>Betroffenen Fall untersuchen (Zeile %1)</translation>
    </message>
    <message>
        <source>Study a Case That Changes</source>
        <translation>Betroffenen Fall untersuchen</translation>
    </message>
    <message>
        <source>Rows changed
if lowered</source>
        <translation>Zeilen geändert,
wenn gesenkt</translation>
    </message>
    <message>
        <source>Rows changed
if raised</source>
        <translation>Zeilen geändert,
wenn erhöht</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CasesPanel</name>
    <message>
        <source>Notes on the table</source>
        <translation>Hinweise zur Tabelle</translation>
    </message>
    <message>
        <source>Share of the cases classified</source>
        <translation>Anteil der klassifizierten Fälle</translation>
    </message>
    <message>
        <source>Show All Rows</source>
        <translation>Alle Zeilen zeigen</translation>
    </message>
    <message>
        <source>Classified Cases…</source>
        <translation>Klassifizierte Fälle…</translation>
    </message>
    <message>
        <source>Table of cases</source>
        <translation>Falltabelle</translation>
    </message>
    <message>
        <source>Open Table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Open a Table of Cases</source>
        <translation>Falltabelle öffnen</translation>
    </message>
    <message>
        <source>There is no classifier yet. Learn one from a table of cases, or open a network.</source>
        <translation>Es gibt noch keinen Klassifikator. Lernen Sie einen aus einer Falltabelle oder öffnen Sie ein Netz.</translation>
    </message>
    <message>
        <source>Learn from a Table…</source>
        <translation>Aus Tabelle lernen…</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>Wird klassifiziert…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with errors. The first is on line %1: %2</source>
        <translation>
            <numerusform>%n fehlerhafte Zeile, und zwar Zeile %1: %2</numerusform>
            <numerusform>%n fehlerhafte Zeilen. Die erste ist Zeile %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Show These Rows</source>
        <translation>Diese Zeilen zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln case(s)</source>
        <translation>
            <numerusform>%1: %Ln Fall</numerusform>
            <numerusform>%1: %Ln Fälle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %Ln case(s)</source>
        <translation>
            <numerusform>%1: %2 von %Ln Fall</numerusform>
            <numerusform>%1: %2 von %Ln Fällen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 classified</source>
        <translation>%1 klassifiziert</translation>
    </message>
    <message>
        <source>Export Classified Cases</source>
        <translation>Klassifizierte Fälle exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Some rows have no reason. %1</source>
        <translation>Manche Zeilen haben keinen Grund. %1</translation>
    </message>
    <message>
        <source>Reasons: %p%</source>
        <translation>Gründe: %p %</translation>
    </message>
    <message>
        <source>Fit…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>Fit the network&apos;s tables to these cases.</source>
        <translation>Die Tabellen des Netzes an diese Fälle anpassen.</translation>
    </message>
    <message>
        <source>Match Texts…</source>
        <translation>Texte zuordnen…</translation>
    </message>
    <message>
        <source>Say which state a text in the table stands for</source>
        <translation>Angeben, für welchen Zustand ein Text in der Tabelle steht</translation>
    </message>
    <message>
        <source>Match Texts to States</source>
        <translation>Texte Zuständen zuordnen</translation>
    </message>
    <message>
        <source>Open a CSV file, an Excel workbook or an ARFF file, or drop one here. It needs a row for each case and a column for each feature. With a column for the class you also get the accuracy.</source>
        <translation>Öffnen Sie eine CSV-Datei, eine Excel-Arbeitsmappe oder eine ARFF-Datei oder ziehen Sie eine hierher. Sie braucht eine Zeile je Fall und eine Spalte je Merkmal. Mit einer Spalte für die Klasse erhalten Sie auch die Genauigkeit.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CasesWorkspace</name>
    <message>
        <source>Threshold and calibration</source>
        <translation>Schwellenwert und Kalibrierung</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CheckPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation>Fortschritt der Prüfung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel the check</source>
        <translation>Prüfung abbrechen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>That is out of reach for this classifier, and a focus does not serve. Properties, Rules and Bias work without it.</source>
        <translation>Das ist bei diesem Klassifikator außer Reichweite, und ein Fokus genügt nicht. „Eigenschaften“, „Regeln“ und „Bias“ brauchen es nicht.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ChosenCase</name>
    <message>
        <source>The chosen case</source>
        <translation>Der gewählte Fall</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Show this case in the Explain workspace.</source>
        <translation>Diesen Fall im Arbeitsbereich „Erklären“ anzeigen.</translation>
    </message>
    <message>
        <source>Click a row to make it the instance, or a heading to sort by it.</source>
        <translation>Ein Klick auf eine Zeile macht sie zur Instanz, einer auf eine Überschrift sortiert.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ClassBox</name>
    <message>
        <source>Class variable</source>
        <translation>Klassenvariable</translation>
    </message>
    <message>
        <source>Type a name…</source>
        <translation>Namen eingeben…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ClassifierPanel</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Positive state</source>
        <translation>Positiver Zustand</translation>
    </message>
    <message>
        <source>Method of compiling</source>
        <translation>Kompilierverfahren</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Most probable class</source>
        <translation>Wahrscheinlichste Klasse</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Blocks (2019 paper)</source>
        <translation>Blöcke (Artikel 2019)</translation>
    </message>
    <message>
        <source>Both methods give the same decisions. The automatic one is faster.</source>
        <translation>Beide Verfahren liefern dieselben Entscheidungen. Das automatische ist schneller.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positiv</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Features and their order</source>
        <translation>Merkmale und ihre Reihenfolge</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Choose the Positive State</source>
        <translation>Positiven Zustand wählen</translation>
    </message>
    <message>
        <source>Once the network has variables, choose its class and its features here.</source>
        <translation>Sobald das Netz Variablen hat, wählen Sie hier Klasse und Merkmale.</translation>
    </message>
    <message>
        <source>Add another class variable</source>
        <translation>Weitere Klassenvariable hinzufügen</translation>
    </message>
    <message>
        <source>Remove this class variable</source>
        <translation>Diese Klassenvariable entfernen</translation>
    </message>
    <message>
        <source>Choose the Class</source>
        <translation>Klasse wählen</translation>
    </message>
    <message>
        <source>Choose the Rule</source>
        <translation>Regel wählen</translation>
    </message>
    <message>
        <source>Show suggested classifiers</source>
        <translation>Vorgeschlagene Klassifikatoren anzeigen</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>another class variable</comment>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ColumnPreview</name>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message>
        <source>Columns of the table</source>
        <translation>Spalten der Tabelle</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>First Values</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ColumnTools</name>
    <message>
        <source>Cut by &amp;hand at</source>
        <translation>Grenzen von &amp;Hand</translation>
    </message>
    <message>
        <source>Cuts of the selected column</source>
        <translation>Grenzen der ausgewählten Spalte</translation>
    </message>
    <message>
        <source>such as 18; 40; 65</source>
        <translation>z. B. 18; 40; 65</translation>
    </message>
    <message>
        <source>Do Not &amp;Predict</source>
        <translation>Nicht v&amp;orhersagen</translation>
    </message>
    <message>
        <source>&amp;Predict Too</source>
        <translation>Auch v&amp;orhersagen</translation>
    </message>
    <message>
        <source>Its numbers run from %1 to %2.</source>
        <translation>Ihre Zahlen reichen von %1 bis %2.</translation>
    </message>
    <message>
        <source>Select columns in the list first.</source>
        <translation>Wählen Sie zuerst Spalten in der Liste aus.</translation>
    </message>
    <message>
        <source>⚠ Not taken. Type numbers with semicolons between them.</source>
        <translation>⚠ Nicht übernommen. Geben Sie Zahlen ein, getrennt durch Semikolons.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ComparePanel</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Find the instances on which another classifier with the same features decides differently.</source>
        <translation>Finden Sie die Instanzen, bei denen ein anderer Klassifikator mit denselben Merkmalen anders entscheidet.</translation>
    </message>
    <message>
        <source>What to compare with</source>
        <translation>Womit verglichen wird</translation>
    </message>
    <message>
        <source>The other threshold</source>
        <translation>Der andere Schwellenwert</translation>
    </message>
    <message>
        <source>Keep This Diagram</source>
        <translation>Diagramm merken</translation>
    </message>
    <message>
        <source>Keep this diagram</source>
        <translation>Dieses Diagramm merken</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Result of the comparison</source>
        <translation>Ergebnis des Vergleichs</translation>
    </message>
    <message>
        <source>Decisions that differ</source>
        <translation>Abweichende Entscheidungen</translation>
    </message>
    <message>
        <source>With another threshold</source>
        <translation>Mit anderem Schwellenwert</translation>
    </message>
    <message>
        <source>With the diagram before the last edit</source>
        <translation>Mit dem Stand vor der letzten Änderung</translation>
    </message>
    <message>
        <source>With a kept diagram</source>
        <translation>Mit gemerktem Diagramm</translation>
    </message>
    <message>
        <source>With a file</source>
        <translation>Mit einer Datei</translation>
    </message>
    <message>
        <source>The other is “%1” as it was kept at %2.</source>
        <translation>Der andere ist „%1“, gemerkt um %2.</translation>
    </message>
    <message>
        <source>Networks and projects</source>
        <translation>Netze und Projekte</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translation>Mit einer Datei vergleichen</translation>
    </message>
    <message>
        <source>The present threshold is %1.</source>
        <translation>Der aktuelle Schwellenwert ist %1.</translation>
    </message>
    <message>
        <source>This classifier picks the most probable class, so it has no threshold. Choose something else to compare with.</source>
        <translation>Dieser Klassifikator wählt die wahrscheinlichste Klasse und hat daher keinen Schwellenwert. Wählen Sie etwas anderes zum Vergleich.</translation>
    </message>
    <message>
        <source>Change a table or the threshold, and compile again.</source>
        <translation>Ändern Sie eine Tabelle oder den Schwellenwert und kompilieren Sie erneut.</translation>
    </message>
    <message>
        <source>Keep this diagram, then edit the network or open another one.</source>
        <translation>Klicken Sie auf „Diagramm merken“; bearbeiten Sie dann das Netz oder öffnen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Choose a project, or a network to be given the present roles and rule.</source>
        <translation>Wählen Sie ein Projekt oder ein Netz, das die aktuellen Rollen und die aktuelle Regel erhalten soll.</translation>
    </message>
    <message>
        <source>The other is %1.</source>
        <translation>Der andere ist %1.</translation>
    </message>
    <message>
        <source>The same: the two agree on every instance.</source>
        <translation>Gleich: Beide stimmen bei jeder Instanz überein.</translation>
    </message>
    <message>
        <source>They differ on %1 of %2 instances (%3). In the present network that has probability %4.</source>
        <translation>Sie unterscheiden sich bei %1 von %2 Instanzen (%3). Im aktuellen Netz hat das die Wahrscheinlichkeit %4.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderer</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Aktueller</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>Only the %1 commonest kinds of change are listed.</source>
        <translation>Nur die %1 häufigsten Arten von Änderungen sind aufgeführt.</translation>
    </message>
    <message>
        <source>example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>A comparison counts all instances, so it needs the whole diagram.</source>
        <translation>Ein Vergleich zählt alle Instanzen und braucht daher das ganze Diagramm.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CompileStatus</name>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Reordering the diagram…</source>
        <translation>Diagramm wird umgeordnet…</translation>
    </message>
    <message>
        <source>Looking for a smaller diagram…</source>
        <translation>Kleineres Diagramm wird gesucht…</translation>
    </message>
    <message>
        <source>Not compiled yet</source>
        <translation>Noch nicht kompiliert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln Merkmal</numerusform>
            <numerusform>%Ln Merkmale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>compiled in %1</source>
        <translation>in %1 kompiliert</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>follows your edits</source>
        <translation>folgt Ihren Änderungen</translation>
    </message>
    <message>
        <source>Posteriors and the diagram show a preview: a table entry is being tried out.</source>
        <translation>A-posteriori-Wahrscheinlichkeiten und Diagramm zeigen eine Vorschau: Ein Tabelleneintrag wird ausprobiert.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Change a Table Entry</source>
        <translation>Tabelleneintrag ändern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Out of date: the classifier has changed since this diagram was compiled.</source>
        <translation>Veraltet: Der Klassifikator wurde seit dem Kompilieren dieses Diagramms geändert.</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Feature(s) and Compile</source>
        <translation>
            <numerusform>%n Merkmal weglassen und kompilieren</numerusform>
            <numerusform>%n Merkmale weglassen und kompilieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Feature(s)</source>
        <translation>
            <numerusform>%n Merkmal weglassen</numerusform>
            <numerusform>%n Merkmale weglassen</numerusform>
        </translation>
    </message>
    <message>
        <source>too large for a whole diagram</source>
        <translation>zu groß für ein ganzes Diagramm</translation>
    </message>
    <message>
        <source>a focus follows the instance</source>
        <translation>ein Fokus folgt der Instanz</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Confidence</name>
    <message>
        <source>Confidence in per cent</source>
        <translation>Sicherheit in Prozent</translation>
    </message>
    <message>
        <source>How sure you want to be. It holds for the probable reason, and for when to stop testing.</source>
        <translation>Wie sicher Sie sein möchten. Das gilt für den wahrscheinlichen Grund und dafür, wann Sie mit dem Testen aufhören können.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ConfusionView</name>
    <message>
        <source>Cases by true class and decision</source>
        <translation>Fälle nach wahrer Klasse und Entscheidung</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>Accuracy on this table: %1</source>
        <translation>Genauigkeit auf dieser Tabelle: %1</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Show Mistakes (%1)</source>
        <translation>Fehler zeigen (%1)</translation>
    </message>
    <message>
        <source>True Class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>A column for each decision. Click a number to see its cases.</source>
        <translation>Eine Spalte je Entscheidung. Ein Klick auf eine Zahl zeigt ihre Fälle.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>There are too many classes for a confusion matrix.</source>
        <translation>Es gibt zu viele Klassen für eine Konfusionsmatrix.</translation>
    </message>
    <message>
        <source>With a column for the class, this is a confusion matrix.</source>
        <translation>Mit einer Spalte für die Klasse steht hier eine Konfusionsmatrix.</translation>
    </message>
    <message>
        <source>Enter shows the cases behind a number.</source>
        <translation>Die Eingabetaste zeigt die Fälle hinter einer Zahl.</translation>
    </message>
    <message>
        <source>True class %1, decision %2: %3</source>
        <translation>Wahre Klasse %1, Entscheidung %2: %3</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>No better than always guessing the commonest class, which gets %1.</source>
        <translation>Nicht besser, als stets die häufigste Klasse zu raten; das ergibt %1.</translation>
    </message>
    <message>
        <source>Sensitivity %1 · Specificity %2 · ROC area %3</source>
        <translation>Sensitivität %1 · Spezifität %2 · ROC-Fläche %3</translation>
    </message>
    <message>
        <source>Of the cases of this class, the share that get it.</source>
        <translation>Der Anteil der Fälle dieser Klasse, die sie auch erhalten.</translation>
    </message>
    <message>
        <source>Of the cases that get this class, the share that have it.</source>
        <translation>Der Anteil der Fälle mit dieser Entscheidung, die wirklich zu dieser Klasse gehören.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>A column for each decision, numbered as the rows are. Click a number to see its cases.</source>
        <translation>Eine Spalte je Entscheidung, nummeriert wie die Zeilen. Ein Klick auf eine Zahl zeigt ihre Fälle.</translation>
    </message>
    <message>
        <source>If the classifier was learned from this table, new cases are likely to fare worse.</source>
        <translation>Wurde der Klassifikator aus dieser Tabelle gelernt, schneidet er bei neuen Fällen vermutlich schlechter ab.</translation>
    </message>
    <message>
        <source>Each class variable alone, in the order of a decision&apos;s parts: %1</source>
        <translation>Jede Klassenvariable einzeln, in der Reihenfolge der Teile einer Entscheidung: %1</translation>
    </message>
    <message>
        <source>The positive class is “%1”. Sensitivity is the share of the positive cases that are found, and specificity that of the negative ones. The ROC area is 0.5 for guessing and 1 at best, whatever the threshold.</source>
        <translation>Die positive Klasse ist „%1“. Die Sensitivität ist der Anteil der positiven Fälle, die erkannt werden, die Spezifität jener der negativen. Die ROC-Fläche ist beim Raten 0,5 und bestenfalls 1, unabhängig vom Schwellenwert.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ConstantNotice</name>
    <message>
        <source>Change the Threshold</source>
        <translation>Schwellenwert ändern</translation>
    </message>
    <message>
        <source>Use This Threshold</source>
        <translation>Schwellenwert übernehmen</translation>
    </message>
    <message>
        <source>This classifier always decides “%1”.</source>
        <translation>Dieser Klassifikator entscheidet immer „%1“.</translation>
    </message>
    <message>
        <source>This classifier gave every sampled instance the same decision.</source>
        <translation>Dieser Klassifikator gab jeder gezogenen Instanz dieselbe Entscheidung.</translation>
    </message>
    <message>
        <source>Try other features, or another class.</source>
        <translation>Versuchen Sie andere Merkmale oder eine andere Klasse.</translation>
    </message>
    <message>
        <source>With a threshold of %1 on “%2”, the features matter.</source>
        <translation>Mit dem Schwellenwert %1 für „%2“ kommt es auf die Merkmale an.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::CostDialog</name>
    <message>
        <source>Threshold by Costs</source>
        <translation>Schwellenwert nach Kosten</translation>
    </message>
    <message>
        <source>&amp;Set the Threshold</source>
        <translation>&amp;Schwellenwert setzen</translation>
    </message>
    <message>
        <source>Cost of a false &amp;positive (a false alarm)</source>
        <translation>Kosten für falsch &amp;positiv (Fehlalarm)</translation>
    </message>
    <message>
        <source>Cost of a false &amp;negative (a miss)</source>
        <translation>Kosten für falsch &amp;negativ (übersehen)</translation>
    </message>
    <message>
        <source>%1: the cheapest if the probabilities are right</source>
        <translation>%1: am günstigsten, wenn die Wahrscheinlichkeiten stimmen</translation>
    </message>
    <message>
        <source>%1: the cheapest on this table</source>
        <translation>%1: am günstigsten auf dieser Tabelle</translation>
    </message>
    <message>
        <source>On this table that costs %1 for each case. The present threshold costs %2.</source>
        <translation>Auf dieser Tabelle kostet das %1 je Fall. Der aktuelle Schwellenwert kostet %2.</translation>
    </message>
    <message>
        <source>Cost of a false positive</source>
        <translation>Kosten für falsch positiv</translation>
    </message>
    <message>
        <source>Cost of a false negative</source>
        <translation>Kosten für falsch negativ</translation>
    </message>
    <message>
        <source>The positive class is “%1”. Only the ratio of the two costs matters.</source>
        <translation>Die positive Klasse ist „%1“. Es zählt nur das Verhältnis der beiden Kosten.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DecisionSummary</name>
    <message>
        <source>Posterior and completions of each decision</source>
        <translation>A-posteriori-Wahrscheinlichkeit und Vervollständigungen jeder Entscheidung</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollst.</translation>
    </message>
    <message>
        <source>How many ways of filling in the unobserved features end in this decision. It is a count, not a probability.</source>
        <translation>Vervollständigungen: wie viele Belegungen der unbeobachteten Merkmale zu dieser Entscheidung führen. Das ist eine Anzahl, keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>The network gives these states a probability of zero.</source>
        <translation>Im Netz haben diese Zustände die Wahrscheinlichkeit null.</translation>
    </message>
    <message>
        <source>Classifying…</source>
        <translation>Wird klassifiziert…</translation>
    </message>
    <message>
        <source>Every possible instance gets this decision.</source>
        <translation>Jede mögliche Instanz erhält diese Entscheidung.</translation>
    </message>
    <message>
        <source>Guaranteed, whatever the unobserved features turn out to be.</source>
        <translation>Garantiert, wie auch immer die unbeobachteten Merkmale ausfallen.</translation>
    </message>
    <message>
        <source>No completion of these states is possible.</source>
        <translation>Keine Vervollständigung dieser Zustände ist möglich.</translation>
    </message>
    <message numerus="yes">
        <source>The unobserved features can still lead to %n decisions.</source>
        <translation>
            <numerusform>Die unbeobachteten Merkmale können noch zu %n Entscheidung führen.</numerusform>
            <numerusform>Die unbeobachteten Merkmale können noch zu %n Entscheidungen führen.</numerusform>
        </translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Die Suche läuft noch…</translation>
    </message>
    <message>
        <source>Not settled.</source>
        <translation>Nicht geklärt.</translation>
    </message>
    <message>
        <source>Working out how robust this is…</source>
        <translation>Die Robustheit wird ermittelt…</translation>
    </message>
    <message>
        <source>Checking whether the unobserved features can still change the decision…</source>
        <translation>Es wird geprüft, ob Unbeobachtetes die Entscheidung noch ändern kann…</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>Ob Unbeobachtetes die Entscheidung ändern kann, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The unobserved features can still lead to several decisions.</source>
        <translation>Die unbeobachteten Merkmale lassen noch mehrere Entscheidungen zu.</translation>
    </message>
    <message>
        <source>Changing a single feature can flip it (robustness 1).</source>
        <translation>Ein einziges Merkmal kann sie kippen (Robustheit 1).</translation>
    </message>
    <message>
        <source>It takes %1 changed features to flip it (robustness %1).</source>
        <translation>Erst %1 geänderte Merkmale kippen sie (Robustheit %1).</translation>
    </message>
    <message>
        <source>No flip was found (robustness at least %1).</source>
        <translation>Nichts gefunden, was sie kippt (Robustheit mindestens %1).</translation>
    </message>
    <message>
        <source>It takes %1 to %2 changes to flip it (robustness).</source>
        <translation>Erst %1 bis %2 Änderungen kippen sie (Robustheit).</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>The probability of the class, given the observed features (the posterior).</source>
        <translation>Die Wahrscheinlichkeit der Klasse, gegeben die beobachteten Merkmale (a posteriori).</translation>
    </message>
    <message>
        <source>%1, so far</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Decision:</source>
        <translation>Entscheidung:</translation>
    </message>
    <message>
        <source>The decision on %1</source>
        <translation>Die Entscheidung über %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DecisionSurface</name>
    <message>
        <source>Posterior of %1</source>
        <translation>A-posteriori-Wahrsch. von %1</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>A posteriori</translation>
    </message>
    <message>
        <source>Present values</source>
        <translation>Aktuelle Werte</translation>
    </message>
    <message>
        <source>Decides %1</source>
        <translation>Entscheidet %1</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>Entscheidungsgrenze</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>The posterior of %1 over %2 and %3. It is %4 at their present values. The decisions that they can lead to: %5.</source>
        <translation>Die A-posteriori-Wahrscheinlichkeit von %1 über %2 und %3. Bei den jetzigen Werten beträgt sie %4. Mögliche Entscheidungen: %5.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::DiagramPanel</name>
    <message>
        <source>Ordered decision diagram (ODD)</source>
        <translation>Geordnetes Entscheidungsdiagramm (ODD)</translation>
    </message>
    <message>
        <source>Notice about the diagram</source>
        <translation>Hinweis zum Diagramm</translation>
    </message>
    <message>
        <source>Size of the diagram</source>
        <translation>Größe des Diagramms</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Path %1 of %2</source>
        <translation>Pfad %1 von %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Diagram tools</source>
        <translation>Diagrammwerkzeuge</translation>
    </message>
    <message>
        <source>Previous Path</source>
        <translation>Vorheriger Pfad</translation>
    </message>
    <message>
        <source>Next Path</source>
        <translation>Nächster Pfad</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit the Diagram</source>
        <translation>Diagramm einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Unfold More</source>
        <translation>Weiter aufklappen</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Aufklappen</translation>
    </message>
    <message>
        <source>Fold Again</source>
        <translation>Wieder einklappen</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Minimise the Diagram</source>
        <translation>Diagramm minimieren</translation>
    </message>
    <message>
        <source>Diagram as Picture…</source>
        <translation>Diagramm als Bild…</translation>
    </message>
    <message>
        <source>Diagram as Data or Code…</source>
        <translation>Diagramm als Daten oder Code…</translation>
    </message>
    <message>
        <source>Use the arrow keys to walk the diagram.</source>
        <translation>Mit den Pfeiltasten bewegen Sie sich durch das Diagramm.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Laying out the diagram…</source>
        <translation>Diagramm wird angeordnet…</translation>
    </message>
    <message>
        <source>Show a Focus</source>
        <translation>Fokus zeigen</translation>
    </message>
    <message>
        <source>Features of the Focus…</source>
        <translation>Merkmale des Fokus…</translation>
    </message>
    <message>
        <source>Show the Whole Diagram</source>
        <translation>Ganzes Diagramm zeigen</translation>
    </message>
    <message>
        <source>Choose for Me</source>
        <translation>Automatisch wählen</translation>
    </message>
    <message>
        <source>◂ Path</source>
        <translation>◂ Pfad</translation>
    </message>
    <message>
        <source>Path ▸</source>
        <translation>Pfad ▸</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln node(s)</source>
        <translation>
            <numerusform>%1 von %Ln Knoten</numerusform>
            <numerusform>%1 von %Ln Knoten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Document</name>
    <message>
        <source>Moving one feature at a time finds no smaller diagram.</source>
        <translation>Das Verschieben einzelner Merkmale ergibt kein kleineres Diagramm.</translation>
    </message>
    <message>
        <source>Minimise the Diagram</source>
        <translation>Diagramm minimieren</translation>
    </message>
    <message>
        <source>The network is empty.</source>
        <translation>Das Netz ist leer.</translation>
    </message>
    <message>
        <source>Choose a class variable and its features.</source>
        <translation>Wählen Sie eine Klassenvariable und ihre Merkmale.</translation>
    </message>
    <message>
        <source>The class variables have too many joint states. Choose fewer.</source>
        <translation>Die Klassenvariablen haben zu viele gemeinsame Zustände. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>No possible completion of these findings was found.</source>
        <translation>Es wurde keine mögliche Vervollständigung dieser Befunde gefunden.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EdgeChooser</name>
    <message>
        <source>Which subclassifier</source>
        <translation>Welcher Teilklassifikator</translation>
    </message>
    <message>
        <source>The states u</source>
        <translation>Die Zustände u</translation>
    </message>
    <message>
        <source>The whole classifier</source>
        <translation>Der ganze Klassifikator</translation>
    </message>
    <message>
        <source>After block %L1: H is %2</source>
        <translation>Nach Block %L1: H ist %2</translation>
    </message>
    <message>
        <source>Known (u)</source>
        <translation>Bekannt (u)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Click a state to change it. * Not observed, so the first state stands in.</source>
        <translation>Ein Klick ändert einen Zustand. * Nicht beobachtet, daher gilt ersatzweise der erste Zustand.</translation>
    </message>
    <message>
        <source>Click a state to change it.</source>
        <translation>Ein Klick ändert einen Zustand.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EncodingMenu</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Read As</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Read the file again in another encoding</source>
        <translation>Die Datei in einer anderen Kodierung neu lesen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryAccount</name>
    <message>
        <source>At x₀ = %1 their formula divides by zero.</source>
        <translation>Bei x₀ = %1 teilt ihre Formel durch null.</translation>
    </message>
    <message>
        <source>x may fall by %1, to %2, before the decision changes to %3.</source>
        <translation>x darf um %1 auf %2 sinken, bevor die Entscheidung zu %3 wechselt.</translation>
    </message>
    <message>
        <source>x may rise by %1, to %2, before the decision changes to %3.</source>
        <translation>x darf um %1 auf %2 steigen, bevor die Entscheidung zu %3 wechselt.</translation>
    </message>
    <message>
        <source>No value of x leads to another decision.</source>
        <translation>Kein Wert von x führt zu einer anderen Entscheidung.</translation>
    </message>
    <message>
        <source>At x = %1 the evidence is impossible.</source>
        <translation>Bei x = %1 ist die Evidenz unmöglich.</translation>
    </message>
    <message>
        <source>With this evidence the entry has no effect on the target.</source>
        <translation>Bei dieser Evidenz hat der Eintrag keine Wirkung auf das Ziel.</translation>
    </message>
    <message>
        <source>The evidence disagrees with the entry’s feature parents, so f(x) = %1 for every x.</source>
        <translation>Die Evidenz widerspricht den Elternmerkmalen des Eintrags, daher gilt f(x) = %1 für jedes x.</translation>
    </message>
    <message>
        <source>p = %1 is the posterior of the entry’s state, and q = %2 that of the target.</source>
        <translation>p = %1 ist die A-posteriori-Wahrscheinlichkeit des Zustands des Eintrags, q = %2 die des Ziels.</translation>
    </message>
    <message>
        <source>p = %1 is the posterior of the entry’s class parents, and q = %2 that of the target.</source>
        <translation>p = %1 ist die A-posteriori-Wahrscheinlichkeit der Elternklassen des Eintrags, q = %2 die des Ziels.</translation>
    </message>
    <message>
        <source>See it in 3D</source>
        <translation>In 3D ansehen</translation>
    </message>
    <message>
        <source>The curve is flat (Proposition 1).</source>
        <translation>Die Kurve ist flach (Proposition 1).</translation>
    </message>
    <message>
        <source>The formula for the observed state of a feature, compatible with the target (Proposition 1).</source>
        <translation>Die Formel für den beobachteten Zustand eines Merkmals, kompatibel mit dem Ziel (Proposition 1).</translation>
    </message>
    <message>
        <source>The formula for the observed state of a feature, not compatible with the target (Proposition 1).</source>
        <translation>Die Formel für den beobachteten Zustand eines Merkmals, nicht kompatibel mit dem Ziel (Proposition 1).</translation>
    </message>
    <message>
        <source>The formula for another state of a feature, compatible with the target (Proposition 1).</source>
        <translation>Die Formel für einen anderen Zustand eines Merkmals, kompatibel mit dem Ziel (Proposition 1).</translation>
    </message>
    <message>
        <source>The formula for another state of a feature, not compatible with the target (Proposition 1).</source>
        <translation>Die Formel für einen anderen Zustand eines Merkmals, nicht kompatibel mit dem Ziel (Proposition 1).</translation>
    </message>
    <message>
        <source>The formula for a class prior, compatible with the target (Proposition 2).</source>
        <translation>Die Formel für einen Klassen-Prior, kompatibel mit dem Ziel (Proposition 2).</translation>
    </message>
    <message>
        <source>The formula for a class prior, not compatible with the target (Proposition 2).</source>
        <translation>Die Formel für einen Klassen-Prior, nicht kompatibel mit dem Ziel (Proposition 2).</translation>
    </message>
    <message>
        <source>The formula of the curve.</source>
        <translation>Die Formel der Kurve.</translation>
    </message>
    <message>
        <source>The shorter formulas of Bolt and Renooij (Propositions 1 and 2) do not cover this case. %1</source>
        <translation>Die kürzeren Formeln von Bolt und Renooij (Propositionen 1 und 2) decken diesen Fall nicht ab. %1</translation>
    </message>
    <message>
        <source>Near x₀ the probability moves as fast as the entry (a sensitivity value of 1).</source>
        <translation>Nahe x₀ ändert sich die Wahrscheinlichkeit so schnell wie der Eintrag (ein Sensitivitätswert von 1).</translation>
    </message>
    <message>
        <source>Near x₀ the probability moves %1 times as fast as the entry (a high sensitivity value).</source>
        <translation>Nahe x₀ ändert sich die Wahrscheinlichkeit %1-mal so schnell wie der Eintrag (ein hoher Sensitivitätswert).</translation>
    </message>
    <message>
        <source>Near x₀ the probability moves %1 times as fast as the entry (the sensitivity value).</source>
        <translation>Nahe x₀ ändert sich die Wahrscheinlichkeit %1-mal so schnell wie der Eintrag (der Sensitivitätswert).</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryModel</name>
    <message>
        <source>freely</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>May fall</source>
        <translation>Darf sinken</translation>
    </message>
    <message>
        <source>May rise</source>
        <translation>Darf steigen</translation>
    </message>
    <message>
        <source>The entry as it is now</source>
        <translation>Der aktuelle Wert des Eintrags</translation>
    </message>
    <message>
        <source>The sensitivity value: how fast the posterior follows the entry</source>
        <translation>Der Sensitivitätswert: wie stark die A-posteriori-Wahrscheinlichkeit dem Eintrag folgt</translation>
    </message>
    <message>
        <source>How far the entry may fall before the decision changes</source>
        <translation>Wie weit der Eintrag sinken darf, bevor sich die Entscheidung ändert</translation>
    </message>
    <message>
        <source>How far the entry may rise before the decision changes</source>
        <translation>Wie weit der Eintrag steigen darf, bevor sich die Entscheidung ändert</translation>
    </message>
    <message>
        <source>A number in one of the network’s tables</source>
        <translation>Eine Zahl in einer Tabelle des Netzes</translation>
    </message>
    <message>
        <source>Now (x₀)</source>
        <translation>Jetzt (x₀)</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EntryTable</name>
    <message>
        <source>Entries and their sensitivity values</source>
        <translation>Einträge und ihre Sensitivitätswerte</translation>
    </message>
    <message>
        <source>Find a variable</source>
        <translation>Variable suchen</translation>
    </message>
    <message>
        <source>Entries with no effect</source>
        <translation>Auch wirkungslose</translation>
    </message>
    <message>
        <source>Show entries with no effect</source>
        <translation>Einträge ohne Wirkung anzeigen</translation>
    </message>
    <message>
        <source>Sensitivity Table…</source>
        <translation>Sensitivitätstabelle…</translation>
    </message>
    <message>
        <source>No single entry has an effect. Choose another target or other evidence.</source>
        <translation>Kein einzelner Eintrag hat eine Wirkung. Wählen Sie ein anderes Ziel oder andere Evidenz.</translation>
    </message>
    <message>
        <source>There is no sensitivity table to export yet.</source>
        <translation>Es gibt noch keine Sensitivitätstabelle zum Exportieren.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Export Sensitivity Table</source>
        <translation>Sensitivitätstabelle exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>The most sensitive entries</source>
        <translation>Die sensitivsten Einträge</translation>
    </message>
    <message>
        <source>Entries with an effect: %L1 of %L2.</source>
        <translation>Einträge mit Wirkung: %L1 von %L2.</translation>
    </message>
    <message>
        <source>None magnifies a small error.</source>
        <translation>Keiner verstärkt einen kleinen Fehler.</translation>
    </message>
    <message>
        <source>Those marked ⚑ magnify a small error: %L1.</source>
        <translation>Davon mit ⚑, weil sie einen kleinen Fehler verstärken: %L1.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EvidenceNotes</name>
    <message>
        <source>Keep Only My Findings</source>
        <translation>Nur meine Befunde behalten</translation>
    </message>
    <message>
        <source>Use as Features</source>
        <translation>Als Merkmale</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>From the example, not observed: %1.</source>
        <translation>Aus dem Beispiel, nicht beobachtet: %1.</translation>
    </message>
    <message>
        <source>This is an example. Nothing has been observed yet.</source>
        <translation>Dies ist ein Beispiel. Noch wurde nichts beobachtet.</translation>
    </message>
    <message>
        <source>Observed, but not among the features: %1. This decision leaves that out; Model and Sensitivity count it.</source>
        <translation>Beobachtet, aber nicht unter den Merkmalen: %1. Diese Entscheidung lässt das außer Acht; unter „Modell“ und „Sensitivität“ zählt es.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::EvidenceText</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The network rules out %1.</source>
        <translation>Das Netz schließt %1 aus.</translation>
    </message>
    <message>
        <source>These findings conflict: %1.</source>
        <translation>Diese Befunde widersprechen sich: %1.</translation>
    </message>
    <message>
        <source>These findings conflict, and perhaps fewer do: %1.</source>
        <translation>Diese Befunde widersprechen sich, vielleicht schon ein Teil davon: %1.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExamplePanel</name>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Make the second instance the present one</source>
        <translation>Die zweite Instanz zur aktuellen machen</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Explain this instance</source>
        <translation>Diese Instanz erklären</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>This instance is impossible: %1.</source>
        <translation>Diese Instanz ist unmöglich: %1.</translation>
    </message>
    <message>
        <source>The decision is “%1” for %2.</source>
        <translation>Die Entscheidung lautet „%1“ bei %2.</translation>
    </message>
    <message>
        <source>It becomes “%1” with %2.</source>
        <translation>Sie wird zu „%1“ bei %2.</translation>
    </message>
    <message>
        <source>This instance is impossible.</source>
        <translation>Diese Instanz ist unmöglich.</translation>
    </message>
    <message>
        <source>The decision on this instance is “%1”.</source>
        <translation>Die Entscheidung für diese Instanz lautet „%1“.</translation>
    </message>
    <message>
        <source>It becomes “%1” with other states of the marked features.</source>
        <translation>Sie wird zu „%1“ bei anderen Zuständen der markierten Merkmale.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExampleTable</name>
    <message>
        <source>An example that you click appears here. Compile draws it as a path in a diagram.</source>
        <translation>Ein angeklicktes Beispiel erscheint hier. „Kompilieren“ zeichnet es als Pfad in einem Diagramm.</translation>
    </message>
    <message>
        <source>The states of the instance</source>
        <translation>Die Zustände der Instanz</translation>
    </message>
    <message>
        <source>The instance</source>
        <translation>Die Instanz</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>This instance</source>
        <translation>Diese Instanz</translation>
    </message>
    <message>
        <source>The other instance</source>
        <translation>Die andere Instanz</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>unbeobachtet</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExerciseBox</name>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check the answer</source>
        <translation>Antwort prüfen</translation>
    </message>
    <message>
        <source>Your last answer was: %1</source>
        <translation>Ihre letzte Antwort war: %1</translation>
    </message>
    <message>
        <source>Choose a state for every feature in the window.</source>
        <translation>Wählen Sie im Fenster für jedes Merkmal einen Zustand.</translation>
    </message>
    <message>
        <source>Move the entry in the window, at most %1 past the change of decision.</source>
        <translation>Verändern Sie den Eintrag im Fenster, höchstens %1 über den Wechsel der Entscheidung hinaus.</translation>
    </message>
    <message>
        <source>Move the entry in the window.</source>
        <translation>Verändern Sie den Eintrag im Fenster.</translation>
    </message>
    <message>
        <source>Type the number, to within %1.</source>
        <translation>Geben Sie die Zahl ein, auf %1 genau.</translation>
    </message>
    <message>
        <source>Type the number, to two decimals or more.</source>
        <translation>Geben Sie die Zahl mit mindestens zwei Nachkommastellen ein.</translation>
    </message>
    <message>
        <source>Type the whole number.</source>
        <translation>Geben Sie die ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Tick the features.</source>
        <translation>Markieren Sie die Merkmale.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>Nicht bekannt.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExperimentView</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Klassifikatoren</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The share of high values by the number of class variables</source>
        <translation>Der Anteil hoher Werte nach Anzahl der Klassenvariablen</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>A random class</source>
        <translation>Zufällige Klasse</translation>
    </message>
    <message>
        <source>class variables</source>
        <translation>Klassenvariablen</translation>
    </message>
    <message>
        <source>Sampling classifiers… %1</source>
        <translation>Klassifikatoren werden gezogen… %1</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>95% margin</source>
        <translation>95-%-Fehlerspanne</translation>
    </message>
    <message>
        <source>Class priors</source>
        <translation>Klassen-Priors</translation>
    </message>
    <message>
        <source>Feature entries</source>
        <translation>Merkmalseinträge</translation>
    </message>
    <message>
        <source>From one class variable to four, the share goes from %1 to %2 for class priors and from %3 to %4 for feature entries. The bars are 95% confidence intervals.</source>
        <translation>Von einer zu vier Klassenvariablen ändert sich der Anteil bei Klassen-Priors von %1 auf %2 und bei Merkmalseinträgen von %3 auf %4. Die Balken sind 95-%-Konfidenzintervalle.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ExplainWorkspace</name>
    <message>
        <source>Kinds of explanation</source>
        <translation>Arten von Erklärungen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Next Test</source>
        <translation>Nächster Test</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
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
        <translation>Das Diagramm oder das Netz</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FamiliesPage</name>
    <message>
        <source>Size against features</source>
        <translation>Größe nach Anzahl der Merkmale</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Ladder: the even H split the features</source>
        <translation>Leiter: Jedes zweite H trennt die Merkmale</translation>
    </message>
    <message>
        <source>Cluster: H₀ splits off one cluster after another</source>
        <translation>Cluster: H₀ trennt einen Cluster nach dem anderen ab</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Öffnen: %1</translation>
    </message>
    <message>
        <source>features n</source>
        <translation>Merkmale n</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>%1, 2ʷ</source>
        <translation>%1, 2ʷ</translation>
    </message>
    <message>
        <source>%1: %2 nodes for %3 features, where 2ʷ is %4.</source>
        <translation>%1: %2 Knoten bei %3 Merkmalen; 2ʷ ist %4.</translation>
    </message>
    <message>
        <source>Decision tree, 2ⁿ</source>
        <translation>Entscheidungsbaum, 2ⁿ</translation>
    </message>
    <message>
        <source>Each point is a diagram compiled by blocks. Its size stays within a small multiple of 2ʷ, and the width w is about half of n.</source>
        <translation>Jeder Punkt ist ein nach Blöcken kompiliertes Diagramm. Seine Größe bleibt unter einem kleinen Vielfachen von 2ʷ, und die Weite w ist etwa die Hälfte von n.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureChooser</name>
    <message>
        <source>Search the variables</source>
        <translation>Variablen durchsuchen</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Choose many features at once</source>
        <translation>Viele Merkmale auf einmal wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>The &amp;Suggested Features</source>
        <translation>&amp;Vorgeschlagene Merkmale</translation>
    </message>
    <message>
        <source>Add All &amp;Leaves</source>
        <translation>Alle &amp;Blätter hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add All That Are Listed</source>
        <translation>Alle aufgeführten &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove All That Are Listed</source>
        <translation>Alle aufgeführten &amp;entfernen</translation>
    </message>
    <message>
        <source>Choose the Suggested Features</source>
        <translation>Vorgeschlagene Merkmale wählen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s) chosen.</source>
        <translation>
            <numerusform>%Ln Merkmal gewählt.</numerusform>
            <numerusform>%Ln Merkmale gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choosing features…</source>
        <translation>Merkmale werden gewählt…</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Feature(s)</source>
        <translation>
            <numerusform>%n Merkmal hinzufügen</numerusform>
            <numerusform>%n Merkmale hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Feature(s)</source>
        <translation>
            <numerusform>%n Merkmal entfernen</numerusform>
            <numerusform>%n Merkmale entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add the features that were left out</source>
        <translation>Die ausgelassenen Merkmale hinzufügen</translation>
    </message>
    <message>
        <source>Single instances can still be explained, but the whole diagram may be too large to compile.</source>
        <translation>Einzelne Instanzen lassen sich weiterhin erklären, aber das ganze Diagramm kann zum Kompilieren zu groß sein.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out, to keep compiling quick.</source>
        <translation>
            <numerusform>%Ln ausgelassen, damit das Kompilieren schnell bleibt.</numerusform>
            <numerusform>%Ln ausgelassen, damit das Kompilieren schnell bleibt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureDelegate</name>
    <message>
        <source>unknown</source>
        <comment>whether a feature is in a reason</comment>
        <translation>unklar</translation>
    </message>
    <message>
        <source>Leave this feature unobserved.</source>
        <translation>Dieses Merkmal unbeobachtet lassen.</translation>
    </message>
    <message>
        <source>Its weight for the decision is %1.</source>
        <translation>Sein Gewicht für die Entscheidung ist %1.</translation>
    </message>
    <message>
        <source>always</source>
        <comment>needed by every reason</comment>
        <translation>immer</translation>
    </message>
    <message>
        <source>never</source>
        <comment>needed by no reason</comment>
        <translation>nie</translation>
    </message>
    <message>
        <source>sometimes</source>
        <comment>needed by some reasons</comment>
        <translation>teils</translation>
    </message>
    <message>
        <source>Every guarantee (sufficient reason) needs it.</source>
        <translation>Jede Garantie (jeder hinreichende Grund) braucht es.</translation>
    </message>
    <message>
        <source>Some guarantees (sufficient reasons) need it, but not all.</source>
        <translation>Manche Garantien (hinreichende Gründe) brauchen es, aber nicht alle.</translation>
    </message>
    <message>
        <source>No guarantee (sufficient reason) needs it.</source>
        <translation>Keine Garantie (kein hinreichender Grund) braucht es.</translation>
    </message>
    <message>
        <source>It is not known which guarantees need it, since not all of them have been found.</source>
        <translation>Welche Garantien es brauchen, ist nicht bekannt, da nicht alle gefunden wurden.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureFinder</name>
    <message>
        <source>Find a feature by name</source>
        <translation>Ein Merkmal nach Namen suchen</translation>
    </message>
    <message>
        <source>Find a feature</source>
        <translation>Merkmal suchen</translation>
    </message>
    <message>
        <source>Order of the features</source>
        <translation>Reihenfolge der Merkmale</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>Nach Gewicht</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Nach Grund</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Usual order</source>
        <translation>Übliche Folge</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureList</name>
    <message>
        <source>Left and Right choose a state. Delete leaves a feature unobserved.</source>
        <translation>Pfeil links und Pfeil rechts wählen einen Zustand. Entf lässt ein Merkmal unbeobachtet.</translation>
    </message>
    <message>
        <source>%1 is unobserved</source>
        <translation>%1 ist unbeobachtet</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Unobserved</source>
        <translation>Unbeobachtet</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FeatureOrder</name>
    <message>
        <source>Order of the features, from the top of the diagram</source>
        <translation>Reihenfolge der Merkmale, im Diagramm von oben nach unten</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Look for an order that makes the diagram smaller</source>
        <translation>Eine Reihenfolge suchen, die das Diagramm verkleinert</translation>
    </message>
    <message>
        <source>Go back to the order that the compiler chose</source>
        <translation>Zur Reihenfolge zurückkehren, die der Compiler gewählt hat</translation>
    </message>
    <message>
        <source>Drag a feature to move its row in the diagram.</source>
        <translation>Ziehen Sie ein Merkmal, um seine Zeile im Diagramm zu verschieben.</translation>
    </message>
    <message>
        <source>Move the feature up</source>
        <translation>Merkmal nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the feature down</source>
        <translation>Merkmal nach unten verschieben</translation>
    </message>
    <message>
        <source>Reorder the Features</source>
        <translation>Merkmale umordnen</translation>
    </message>
    <message>
        <source>Reordering…</source>
        <translation>Wird umgeordnet…</translation>
    </message>
    <message>
        <source>The diagram is not in this order yet. Compile it.</source>
        <translation>Das Diagramm hat diese Reihenfolge noch nicht. Kompilieren Sie es.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), from %1 before</source>
        <translation>
            <numerusform>%Ln Knoten, vorher %1</numerusform>
            <numerusform>%Ln Knoten, vorher %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FigureView</name>
    <message>
        <source>The space of a class prior</source>
        <translation>Der Raum eines Klassen-Priors</translation>
    </message>
    <message>
        <source>Class prior: %1</source>
        <translation>Klassen-Prior: %1</translation>
    </message>
    <message>
        <source>Feature entry: %1</source>
        <translation>Merkmalseintrag: %1</translation>
    </message>
    <message>
        <source>Above %1: %2 of the feasible region, %3 of the plane.</source>
        <translation>Über %1: %2 des realisierbaren Bereichs, %3 der Ebene.</translation>
    </message>
    <message>
        <source>The space of a feature’s entry</source>
        <translation>Der Raum eines Merkmalseintrags</translation>
    </message>
    <message>
        <source>Where sensitivity is high (Figure 1)</source>
        <translation>Wo die Sensitivität hoch ist (Abb. 1)</translation>
    </message>
    <message>
        <source>Turn together</source>
        <translation>Gemeinsam drehen</translation>
    </message>
    <message>
        <source>Turn both plots together</source>
        <translation>Beide Grafiken gemeinsam drehen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FileDialogs</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Cannot Export</source>
        <translation>Export nicht möglich</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FitDialog</name>
    <message>
        <source>&amp;Apply</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>Fit to %1</source>
        <translation>An %1 anpassen</translation>
    </message>
    <message>
        <source>The ticked variables get the probabilities that suit the cases best. The others keep theirs.</source>
        <translation>Die markierten Variablen erhalten die Wahrscheinlichkeiten, die am besten zu den Fällen passen. Die übrigen behalten ihre.</translation>
    </message>
    <message>
        <source>&amp;Tick All</source>
        <translation>A&amp;lle markieren</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>&amp;Keine markieren</translation>
    </message>
    <message>
        <source>Added to every count, so that what is not in the table is unlikely but not impossible.</source>
        <translation>Wird zu jeder Häufigkeit addiert, damit das, was nicht in der Tabelle vorkommt, unwahrscheinlich, aber nicht unmöglich ist.</translation>
    </message>
    <message>
        <source>&amp;Smoothing</source>
        <translation>&amp;Glättung</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Largest Change</source>
        <translation>Größte Änderung</translation>
    </message>
    <message>
        <source>In the Entry</source>
        <translation>Im Eintrag</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
    <message>
        <source>no case bears on it</source>
        <translation>von keinem Fall berührt</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln case(s)</source>
        <translation>
            <numerusform>in %Ln Fall</numerusform>
            <numerusform>in %Ln Fällen</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message numerus="yes">
        <source>⚠ %Ln row(s) with errors are left out. The first is on line %1: %2</source>
        <translation>
            <numerusform>⚠ %Ln fehlerhafte Zeile wird ausgelassen, und zwar Zeile %1: %2</numerusform>
            <numerusform>⚠ %Ln fehlerhafte Zeilen werden ausgelassen. Die erste ist Zeile %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fitted to %Ln case(s).</source>
        <translation>
            <numerusform>An %Ln Fall angepasst.</numerusform>
            <numerusform>An %Ln Fälle angepasst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>EM took %Ln iteration(s).</source>
        <translation>
            <numerusform>EM brauchte %Ln Iteration.</numerusform>
            <numerusform>EM brauchte %Ln Iterationen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The log-likelihood is %1.</source>
        <translation>Die Log-Likelihood ist %1.</translation>
    </message>
    <message>
        <source>The log-likelihood goes from %1 to %2; higher is better.</source>
        <translation>Die Log-Likelihood geht von %1 auf %2; höher ist besser.</translation>
    </message>
    <message>
        <source>Variables to fit</source>
        <translation>Anzupassende Variablen</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Say which state a text in the table stands for</source>
        <translation>Angeben, für welchen Zustand ein Text in der Tabelle steht</translation>
    </message>
    <message>
        <source>No row can be used. Match Texts says which state a text stands for.
Line %1: %2</source>
        <translation>Keine Zeile ist verwendbar. Mit „Texte zuordnen“ geben Sie an, für welchen Zustand ein Text steht.
Zeile %1: %2</translation>
    </message>
    <message>
        <source>&amp;Match Texts…</source>
        <translation>&amp;Texte zuordnen…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FocusBar</name>
    <message>
        <source>Show a Focus</source>
        <translation>Fokus zeigen</translation>
    </message>
    <message>
        <source>Features…</source>
        <translation>Merkmale…</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>See which features are held, and swap them</source>
        <translation>Sehen, welche Merkmale festgehalten sind, und sie austauschen</translation>
    </message>
    <message>
        <source>Too large to see whole. A focus shows the features that matter most for this instance.</source>
        <translation>Zu groß, um es ganz zu sehen. Ein Fokus zeigt die Merkmale, die für diese Instanz am wichtigsten sind.</translation>
    </message>
    <message>
        <source>Choosing the features that matter most for this instance…</source>
        <translation>Die wichtigsten Merkmale für diese Instanz werden gewählt…</translation>
    </message>
    <message>
        <source>No change within the focus alters the decision.</source>
        <translation>Keine Änderung innerhalb des Fokus ändert die Entscheidung.</translation>
    </message>
    <message>
        <source>The whole diagram is too large to compile. Explanations do not need it.</source>
        <translation>Das ganze Diagramm ist zum Kompilieren zu groß. Erklärungen brauchen es nicht.</translation>
    </message>
    <message>
        <source>Try the Whole</source>
        <translation>Ganzes versuchen</translation>
    </message>
    <message>
        <source>Whole Diagram</source>
        <translation>Ganzes Diagramm</translation>
    </message>
    <message>
        <source>Compile the whole diagram. That may take many minutes, or run out of memory.</source>
        <translation>Das ganze Diagramm kompilieren. Das kann viele Minuten dauern oder den Arbeitsspeicher erschöpfen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FocusPicker</name>
    <message>
        <source>Find a feature</source>
        <translation>Merkmal suchen</translation>
    </message>
    <message>
        <source>Features of the focus</source>
        <translation>Merkmale des Fokus</translation>
    </message>
    <message>
        <source>In the focus</source>
        <translation>Im Fokus</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>Festgehalten auf</translation>
    </message>
    <message>
        <source>Choose for Me</source>
        <translation>Automatisch wählen</translation>
    </message>
    <message>
        <source>Take the features that matter most, and go on doing so as the instance changes</source>
        <translation>Die wichtigsten Merkmale nehmen, auch wenn sich die Instanz ändert</translation>
    </message>
    <message>
        <source>Tick a feature to see it in the diagram. The weightiest come first.</source>
        <translation>Markieren Sie ein Merkmal, um es im Diagramm zu sehen. Die gewichtigsten stehen oben.</translation>
    </message>
    <message>
        <source>(unobserved)</source>
        <translation>(unbeobachtet)</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FunctionPlot</name>
    <message>
        <source>Sensitivity function</source>
        <translation>Sensitivitätsfunktion</translation>
    </message>
    <message>
        <source>Zoom In Around x₀</source>
        <translation>Um x₀ vergrößern</translation>
    </message>
    <message>
        <source>Threshold %1</source>
        <translation>Schwellenwert %1</translation>
    </message>
    <message>
        <source>Tangent, slope %1</source>
        <translation>Tangente, Steigung %1</translation>
    </message>
    <message>
        <source>See It in 3D</source>
        <translation>In 3D ansehen</translation>
    </message>
    <message>
        <source>The posterior of %1 against %2. Its slope at x₀ = %3 is %4.</source>
        <translation>Die A-posteriori-Wahrscheinlichkeit von %1 über %2. Ihre Steigung bei x₀ = %3 ist %4.</translation>
    </message>
    <message>
        <source>At x = %1 it is %2.</source>
        <translation>Bei x = %1 beträgt sie %2.</translation>
    </message>
    <message>
        <source>At x = %1 the evidence is impossible.</source>
        <translation>Bei x = %1 ist die Evidenz unmöglich.</translation>
    </message>
    <message>
        <source>Left and Right move x, Enter applies the change, and Escape discards it.</source>
        <translation>Links und Rechts verschieben x, die Eingabetaste wendet die Änderung an, Esc verwirft sie.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show Every x from 0 to 1</source>
        <translation>Alle x von 0 bis 1 zeigen</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-Odds</translation>
    </message>
    <message>
        <source>Space x by Its Log-Odds</source>
        <translation>x nach Log-Odds skalieren</translation>
    </message>
    <message>
        <source>See it in 3D</source>
        <translation>In 3D ansehen</translation>
    </message>
    <message>
        <source>%1, spaced by log-odds</source>
        <translation>%1, nach Log-Odds skaliert</translation>
    </message>
    <message>
        <source>Probability (posterior) f(x)</source>
        <translation>Wahrsch. (a posteriori) f(x)</translation>
    </message>
    <message>
        <source>The decision stays</source>
        <translation>Die Entscheidung bleibt</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::FunctionView</name>
    <message>
        <source>Sensitivity function</source>
        <translation>Sensitivitätsfunktion</translation>
    </message>
    <message>
        <source>What the function says</source>
        <translation>Was die Funktion aussagt</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Show the formula of the curve</source>
        <translation>Die Formel der Kurve anzeigen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::GoalBox</name>
    <message>
        <source>The decision to reach</source>
        <translation>Die zu erreichende Entscheidung</translation>
    </message>
    <message>
        <source>To any other decision</source>
        <translation>Zu einer anderen Entscheidung</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Zu %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::GrowingDiagram</name>
    <message>
        <source>The diagram so far</source>
        <translation>Das bisherige Diagramm</translation>
    </message>
    <message>
        <source>Nodes so far: %L1. u: %2.</source>
        <translation>Knoten bisher: %L1. u: %2.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::InstancePanel</name>
    <message>
        <source>Choosing %1 would make the instance impossible.</source>
        <translation>Mit %1 wäre die Instanz unmöglich.</translation>
    </message>
    <message>
        <source>Choosing %1 would change the decision to %2.</source>
        <translation>Mit %1 würde die Entscheidung zu %2 wechseln.</translation>
    </message>
    <message>
        <source>Choosing %1 would guarantee %2.</source>
        <translation>Mit %1 wäre %2 garantiert.</translation>
    </message>
    <message>
        <source>The state of each feature</source>
        <translation>Der Zustand jedes Merkmals</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Pick an instance of a chosen decision</source>
        <translation>Eine Instanz mit einer bestimmten Entscheidung wählen</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Pick another instance in the same way</source>
        <translation>Auf dieselbe Weise eine andere Instanz wählen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Back to the previous instance (Alt+Left)</source>
        <translation>Zurück zur vorigen Instanz (Alt+Links)</translation>
    </message>
    <message>
        <source>Forward to the next instance (Alt+Right)</source>
        <translation>Vor zur nächsten Instanz (Alt+Rechts)</translation>
    </message>
    <message>
        <source>Withdraw every finding</source>
        <translation>Alle Befunde zurücknehmen</translation>
    </message>
    <message>
        <source>Example instance</source>
        <translation>Beispielinstanz</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Name instances, and save them with the project</source>
        <translation>Instanzen benennen und mit dem Projekt speichern</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much a finding speaks for the decision, or against it.</source>
        <translation>Wie stark ein Befund für oder gegen die Entscheidung spricht.</translation>
    </message>
    <message>
        <source>Whether every guarantee (sufficient reason) needs the feature, or some, or none.</source>
        <translation>Ob jede Garantie (jeder hinreichende Grund) das Merkmal braucht, nur manche oder keine.</translation>
    </message>
    <message>
        <source>Needed for a guarantee</source>
        <translation>Nötig für eine Garantie</translation>
    </message>
    <message>
        <source>A shape marks where another state would change the decision.</source>
        <translation>Ein Symbol markiert, wo ein anderer Zustand die Entscheidung ändern würde.</translation>
    </message>
    <message>
        <source>A shape marks where another state is known to change the decision.</source>
        <translation>Ein Symbol markiert, wo ein anderer Zustand die Entscheidung nachweislich ändert.</translation>
    </message>
    <message>
        <source>A shape marks where one more finding would settle the decision.</source>
        <translation>Ein Symbol markiert, wo ein weiterer Befund die Entscheidung festlegen würde.</translation>
    </message>
    <message>
        <source>A shape marks where one more finding is known to settle the decision.</source>
        <translation>Ein Symbol markiert, wo ein weiterer Befund die Entscheidung nachweislich festlegt.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::IntervalPage</name>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Reset γ</source>
        <translation>γ zurücksetzen</translation>
    </message>
    <message>
        <source>Instances on the line</source>
        <translation>Instanzen auf der Geraden</translation>
    </message>
    <message>
        <source>These states are impossible together, so there is no subclassifier.</source>
        <translation>Diese Zustände sind zusammen unmöglich, daher gibt es keinen Teilklassifikator.</translation>
    </message>
    <message>
        <source>Equivalence intervals need two decisions and an H with two states. Here the algorithm goes through every instance instead.</source>
        <translation>Äquivalenzintervalle setzen zwei Entscheidungen und ein H mit zwei Zuständen voraus. Hier geht der Algorithmus stattdessen jede Instanz durch.</translation>
    </message>
    <message>
        <source>The dots are a sample of the instances v of the remaining features, with the two that define α and β.</source>
        <translation>Die Punkte sind eine Stichprobe der Instanzen v der verbleibenden Merkmale, samt den beiden, die α und β festlegen.</translation>
    </message>
    <message>
        <source>Each dot is an instance v of the remaining features.</source>
        <translation>Jeder Punkt ist eine Instanz v der verbleibenden Merkmale.</translation>
    </message>
    <message>
        <source>The sign is “%1”. Every u of this sign with γ in the interval leads to the same node.</source>
        <translation>Das Vorzeichen ist „%1“. Jedes u dieses Vorzeichens mit γ im Intervall führt zum selben Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>At least %n instance(s) would change.</source>
        <translation>
            <numerusform>Mindestens %n Instanz würde wechseln.</numerusform>
            <numerusform>Mindestens %n Instanzen würden wechseln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instance(s) would change.</source>
        <translation>
            <numerusform>%n Instanz würde wechseln.</numerusform>
            <numerusform>%n Instanzen würden wechseln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag γ to see which instances change.</source>
        <translation>Ziehen Sie γ, um zu sehen, welche Instanzen wechseln.</translation>
    </message>
    <message>
        <source>Inside the interval, no instance changes.</source>
        <translation>Innerhalb des Intervalls wechselt keine Instanz.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Instance v</source>
        <translation>Instanz v</translation>
    </message>
    <message>
        <source>The decision no longer depends on the state of H, so the remaining features cannot change it and there is no interval to draw. Try other states, or an earlier block.</source>
        <translation>Die Entscheidung hängt nicht mehr vom Zustand von H ab. Die verbleibenden Merkmale können sie daher nicht ändern, und es gibt kein Intervall zu zeichnen. Versuchen Sie andere Zustände oder einen früheren Block.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::IntervalView</name>
    <message>
        <source>Equivalence interval</source>
        <translation>Äquivalenzintervall</translation>
    </message>
    <message>
        <source>The coefficient is %1, and the interval runs from %2 to %3. The left and right keys move the coefficient past one dot, and Home brings it back.</source>
        <translation>Der Koeffizient ist %1, und das Intervall reicht von %2 bis %3. Links und Rechts schieben den Koeffizienten an einem Punkt vorbei, Pos1 holt ihn zurück.</translation>
    </message>
    <message>
        <source>The gap from α to β is the equivalence interval.</source>
        <translation>Die Lücke von α bis β ist das Äquivalenzintervall.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::KeptMenu</name>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Rename the Instance</source>
        <translation>Instanz umbenennen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Rename Instance</source>
        <translation>Instanz umbenennen</translation>
    </message>
    <message>
        <source>Remove Instance</source>
        <translation>Instanz entfernen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation>Instanz %1</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Instance…</source>
        <translation>Instanz als &amp;Lesezeichen…</translation>
    </message>
    <message>
        <source>Bookmark This Instance</source>
        <translation>Instanz als Lesezeichen speichern</translation>
    </message>
    <message>
        <source>Bookmark Instance</source>
        <translation>Lesezeichen setzen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LearnComparison</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Accuracy against the number of features</source>
        <translation>Genauigkeit nach Anzahl der Merkmale</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Click a point to take that many features.</source>
        <translation>Ein Klick auf einen Punkt wählt so viele Merkmale.</translation>
    </message>
    <message>
        <source>%L1-dependence</source>
        <translation>%L1-Abhängigkeit</translation>
    </message>
    <message>
        <source>TAN</source>
        <translation>TAN</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Schrumpfung</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>by the class</source>
        <translation>nach der Klasse</translation>
    </message>
    <message numerus="yes">
        <source>%n interval(s)</source>
        <translation>
            <numerusform>%n Intervall</numerusform>
            <numerusform>%n Intervalle</numerusform>
        </translation>
    </message>
    <message>
        <source>linked</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>unabhängig</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s) get %1 right, and all get %2.</source>
        <translation>
            <numerusform>Mit %n Merkmal sind %1 richtig, mit allen %2.</numerusform>
            <numerusform>Mit %n Merkmalen sind %1 richtig, mit allen %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best of these %n candidate(s) is taken. A winner is partly lucky, so the accuracy below is measured separately.</source>
        <translation>
            <numerusform>Dieser %n Kandidat wird genommen. Ein Sieger hat auch Glück gehabt, daher ist die Genauigkeit unten gesondert gemessen.</numerusform>
            <numerusform>Der beste dieser %n Kandidaten wird genommen. Ein Sieger hat auch Glück gehabt, daher ist die Genauigkeit unten gesondert gemessen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LearnDialog</name>
    <message>
        <source>Learn from %1</source>
        <translation>Aus %1 lernen</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Wird gelernt…</translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %2-fold cross-validation on %Ln case(s). Always guessing the commonest class gets %3.</source>
        <translation>
            <numerusform>%1 richtig bei %2-facher Kreuzvalidierung mit %Ln Fall. Stets die häufigste Klasse zu raten ergibt %3.</numerusform>
            <numerusform>%1 richtig bei %2-facher Kreuzvalidierung mit %Ln Fällen. Stets die häufigste Klasse zu raten ergibt %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln feature(s):</source>
        <translation>
            <numerusform>%1 mit %Ln Merkmal:</numerusform>
            <numerusform>%1 mit %Ln Merkmalen:</numerusform>
        </translation>
    </message>
    <message>
        <source>A case counts only if all its classes are right.</source>
        <translation>Ein Fall zählt nur, wenn alle seine Klassen stimmen.</translation>
    </message>
    <message>
        <source>⚠ This classifier is no better than guessing the commonest class.</source>
        <translation>⚠ Dieser Klassifikator ist nicht besser, als die häufigste Klasse zu raten.</translation>
    </message>
    <message>
        <source>With all columns as features it gets %1 right.</source>
        <translation>Mit allen Spalten als Merkmalen sind %1 richtig.</translation>
    </message>
    <message numerus="yes">
        <source>It was learned from %Ln case(s) of %1. At that time it got %2 of unseen cases right (in %3-fold cross-validation), and always guessing the commonest class got %4.</source>
        <translation>
            <numerusform>Es wurde aus %Ln Fall von %1 gelernt. Damals entschied es %2 der ungesehenen Fälle richtig (bei %3-facher Kreuzvalidierung); stets die häufigste Klasse zu raten ergab %4.</numerusform>
            <numerusform>Es wurde aus %Ln Fällen von %1 gelernt. Damals entschied es %2 der ungesehenen Fälle richtig (bei %3-facher Kreuzvalidierung); stets die häufigste Klasse zu raten ergab %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LearnSettings</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The features are taken as independent given the class. It needs the fewest cases.</source>
        <translation>Die Merkmale gelten als unabhängig, gegeben die Klasse. Das braucht die wenigsten Fälle.</translation>
    </message>
    <message>
        <source>Each feature may depend on one other. That often fits better, but needs more cases.</source>
        <translation>Jedes Merkmal darf von einem anderen abhängen. Das passt oft besser, braucht aber mehr Fälle.</translation>
    </message>
    <message>
        <source>Each feature may depend on several others. That needs many cases.</source>
        <translation>Jedes Merkmal darf von mehreren anderen abhängen. Das braucht viele Fälle.</translation>
    </message>
    <message>
        <source>Tries several models and settings, and takes the most accurate.</source>
        <translation>Probiert mehrere Modelle und Einstellungen aus und nimmt das genaueste.</translation>
    </message>
    <message>
        <source>Class to predict</source>
        <translation>Vorherzusagende Klasse</translation>
    </message>
    <message>
        <source>Arcs among the classes</source>
        <translation>Kanten zwischen den Klassen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Features that each may depend on</source>
        <translation>Von wie vielen Merkmalen jedes abhängen darf</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Schrumpfung</translation>
    </message>
    <message>
        <source>How numbers are cut</source>
        <translation>Wie Zahlen eingeteilt werden</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>Anzahl der Merkmale</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>Linked by arcs</source>
        <translation>Durch Kanten verbunden</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Tree-augmented (TAN)</source>
        <translation>Baumerweitert (TAN)</translation>
    </message>
    <message>
        <source>k-dependence</source>
        <translation>k-Abhängigkeit</translation>
    </message>
    <message>
        <source>By equal counts</source>
        <translation>Nach gleicher Anzahl</translation>
    </message>
    <message>
        <source>By the class</source>
        <translation>Nach der Klasse</translation>
    </message>
    <message>
        <source>All useful columns</source>
        <translation>Alle brauchbaren Spalten</translation>
    </message>
    <message>
        <source>Fewest, nearly as accurate</source>
        <translation>Wenigste, fast so genau</translation>
    </message>
    <message>
        <source>A number of them</source>
        <translation>Eine feste Anzahl</translation>
    </message>
    <message>
        <source>Those that compile quickly</source>
        <translation>Schnell kompilierbare</translation>
    </message>
    <message>
        <source>&amp;Class to predict</source>
        <translation>Vorherzusagende &amp;Klasse</translation>
    </message>
    <message>
        <source>To predict several, select their columns and click Predict Too.</source>
        <translation>Um mehrere vorherzusagen, wählen Sie ihre Spalten aus und klicken Sie auf „Auch vorhersagen“.</translation>
    </message>
    <message>
        <source>The classes &amp;are</source>
        <translation>Die Klassen &amp;sind</translation>
    </message>
    <message>
        <source>Linked classes may depend on each other, which helps where some often come together.</source>
        <translation>Verbundene Klassen dürfen voneinander abhängen. Das hilft, wenn manche oft zusammen auftreten.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Depends on at most</source>
        <translation>Abhängig &amp;von höchstens</translation>
    </message>
    <message>
        <source>&amp;Smoothing</source>
        <translation>&amp;Glättung</translation>
    </message>
    <message>
        <source>Added to every count, so that what is not in the table is unlikely but not impossible.</source>
        <translation>Wird zu jeder Häufigkeit addiert, damit das, was nicht in der Tabelle vorkommt, unwahrscheinlich, aber nicht unmöglich ist.</translation>
    </message>
    <message>
        <source>Shrin&amp;kage</source>
        <translation>Schr&amp;umpfung</translation>
    </message>
    <message>
        <source>Each row of a table starts from this many cases of the simpler model, so that a row with few cases of its own does no harm.</source>
        <translation>Jede Zeile einer Tabelle beginnt mit so vielen Fällen des einfacheren Modells, damit eine Zeile mit wenigen eigenen Fällen nicht schadet.</translation>
    </message>
    <message>
        <source>Cut &amp;numbers</source>
        <translation>&amp;Zahlen einteilen</translation>
    </message>
    <message>
        <source>Into intervals with about equally many cases, or at the places where the class changes.</source>
        <translation>In Intervalle mit etwa gleich vielen Fällen, oder an den Stellen, wo die Klasse wechselt.</translation>
    </message>
    <message>
        <source>&amp;Intervals</source>
        <translation>&amp;Intervalle</translation>
    </message>
    <message>
        <source>A column of numbers is cut into this many intervals, with about equally many cases in each.</source>
        <translation>Eine Zahlenspalte wird in so viele Intervalle eingeteilt, mit jeweils etwa gleich vielen Fällen.</translation>
    </message>
    <message>
        <source>&amp;Features</source>
        <translation>M&amp;erkmale</translation>
    </message>
    <message>
        <source>Fewer features give shorter reasons. Each is chosen by what it adds to those already taken.</source>
        <translation>Weniger Merkmale ergeben kürzere Gründe. Jedes wird danach gewählt, was es zu den schon gewählten beiträgt.</translation>
    </message>
    <message>
        <source>Num&amp;ber of features</source>
        <translation>A&amp;nzahl der Merkmale</translation>
    </message>
    <message numerus="yes">
        <source>Together with %n more column(s).</source>
        <translation>
            <numerusform>Zusammen mit %n weiteren Spalte.</numerusform>
            <numerusform>Zusammen mit %n weiteren Spalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LegendStrip</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Click an edge or a node to pick a path.</source>
        <translation>Ein Klick auf Kante oder Knoten wählt einen Pfad.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonPanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation>Lektionsdatei öffnen…</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>Lektionsdatei öffnen</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start the lesson: %1</source>
        <translation>Lektion starten: %1</translation>
    </message>
    <message>
        <source>Add This View as a Step…</source>
        <translation>Ansicht als Schritt hinzufügen…</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>Diese Ansicht als Schritt hinzufügen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonPlayer</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The words of this step</source>
        <translation>Der Text dieses Schritts</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Set this step’s scene again</source>
        <translation>Die Szene dieses Schritts wiederherstellen</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ihre Punktzahl</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>This step needs its example, unchanged. Press Reset to open it.</source>
        <translation>Dieser Schritt braucht sein unverändertes Beispiel. Öffnen Sie es mit „Zurücksetzen“.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonProse</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Click to enlarge</source>
        <translation>Zum Vergrößern klicken</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::LessonStage</name>
    <message>
        <source>Set the Lesson’s Threshold</source>
        <translation>Schwellenwert der Lektion setzen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::MainWindow</name>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>There is no workspace or panel named “%1”.</source>
        <translation>Es gibt keinen Arbeitsbereich und keinen Bereich namens „%1“.</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>Draw a new network…</source>
        <translation>Neues Netz zeichnen…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a network or a project…</source>
        <translation>Netz oder Projekt öffnen…</translation>
    </message>
    <message>
        <source>&amp;Learn from a Table…</source>
        <translation>Aus Tabelle &amp;lernen…</translation>
    </message>
    <message>
        <source>Learn from a table of cases…</source>
        <translation>Aus einer Falltabelle lernen…</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Eine Lektion durcharbeiten</translation>
    </message>
    <message>
        <source>The Space of &amp;Sensitivity Values</source>
        <translation>Der Raum der &amp;Sensitivitätswerte</translation>
    </message>
    <message>
        <source>Explore sensitivity in 3D</source>
        <translation>Sensitivität in 3D erkunden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Network for Another Tool…</source>
        <translation>&amp;Netz für ein anderes Programm…</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Compile</source>
        <translation>&amp;Kompilieren</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Minimise the Diagram</source>
        <translation>Diagramm &amp;minimieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Open a file or an example</source>
        <translation>Eine Datei oder ein Beispiel öffnen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>Dia&amp;gramm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help on This Panel</source>
        <translation>&amp;Hilfe zu diesem Bereich</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch (englisch)</translation>
    </message>
    <message>
        <source>&amp;About Oddscope</source>
        <translation>Über &amp;Oddscope</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Open an E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Show the class, the rule and the features (F9)</source>
        <translation>Klasse, Regel und Merkmale anzeigen (F9)</translation>
    </message>
    <message>
        <source>Show the lessons (F8)</source>
        <translation>Lektionen anzeigen (F8)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>P&amp;anel</source>
        <translation>&amp;Bereich</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Go to the &amp;Next</source>
        <translation>Zum &amp;nächsten</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous</source>
        <translation>Zum &amp;vorigen</translation>
    </message>
    <message>
        <source>Make It &amp;Wider</source>
        <translation>&amp;Breiter</translation>
    </message>
    <message>
        <source>Make It N&amp;arrower</source>
        <translation>&amp;Schmaler</translation>
    </message>
    <message>
        <source>Make It &amp;Taller</source>
        <translation>&amp;Höher</translation>
    </message>
    <message>
        <source>Make It &amp;Shorter</source>
        <translation>N&amp;iedriger</translation>
    </message>
    <message>
        <source>Previous Instance</source>
        <translation>Vorige Instanz</translation>
    </message>
    <message>
        <source>Next Instance</source>
        <translation>Nächste Instanz</translation>
    </message>
    <message>
        <source>&amp;Fit to a Table…</source>
        <translation>An Tabelle &amp;anpassen…</translation>
    </message>
    <message>
        <source>Add This View as a Step…</source>
        <translation>Ansicht als Schritt hinzufügen…</translation>
    </message>
    <message>
        <source>Give It the Whole Stage</source>
        <translation>Allein anzeigen</translation>
    </message>
    <message>
        <source>Close the &amp;Table of Cases</source>
        <translation>Fall&amp;tabelle schließen</translation>
    </message>
    <message>
        <source>The project no longer uses %1. The file itself stays.</source>
        <translation>Das Projekt verwendet %1 nicht mehr. Die Datei selbst bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ManualWindow</name>
    <message>
        <source>Pages of the manual</source>
        <translation>Seiten des Handbuchs</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Add &amp;Variable</source>
        <translation>Neue &amp;Variable</translation>
    </message>
    <message>
        <source>Draw &amp;Arc</source>
        <translation>Neue Ka&amp;nte</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Copy Variables</source>
        <translation>Variablen &amp;kopieren</translation>
    </message>
    <message>
        <source>Cu&amp;t Variables</source>
        <translation>Variablen au&amp;sschneiden</translation>
    </message>
    <message>
        <source>&amp;Paste Variables</source>
        <translation>Variablen &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Delete from the Network</source>
        <translation>Aus dem Netz &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Select All Variables</source>
        <translation>&amp;Alle Variablen auswählen</translation>
    </message>
    <message>
        <source>Clear &amp;Evidence</source>
        <translation>Ev&amp;idenz löschen</translation>
    </message>
    <message>
        <source>The classifier observes the selected variables</source>
        <translation>Der Klassifikator beobachtet die ausgewählten Variablen</translation>
    </message>
    <message>
        <source>The selected variables are neither class nor feature</source>
        <translation>Die ausgewählten Variablen sind weder Klasse noch Merkmal</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>Lay &amp;Out the Network</source>
        <translation>Netz &amp;automatisch anordnen</translation>
    </message>
    <message>
        <source>Align &amp;Left</source>
        <translation>&amp;Links ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Right</source>
        <translation>&amp;Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Top</source>
        <translation>&amp;Oben ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Bottom</source>
        <translation>&amp;Unten ausrichten</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Across</source>
        <translation>&amp;Waagerecht verteilen</translation>
    </message>
    <message>
        <source>Space Evenly &amp;Down</source>
        <translation>&amp;Senkrecht verteilen</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>&amp;Fit the Network</source>
        <translation>Netz &amp;einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Add &amp;Variable Here</source>
        <translation>Neue &amp;Variable hier</translation>
    </message>
    <message>
        <source>&amp;Paste Here</source>
        <translation>Hier &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Observe</source>
        <translation>&amp;Beobachten</translation>
    </message>
    <message>
        <source>Unobserved</source>
        <translation>Unbeobachtet</translation>
    </message>
    <message>
        <source>&amp;Remove Arc From</source>
        <translation>Kan&amp;te entfernen von</translation>
    </message>
    <message>
        <source>Make this the class, in place of the present one</source>
        <translation>Diese Variable anstelle der bisherigen zur Klasse machen</translation>
    </message>
    <message>
        <source>Make This the Class</source>
        <translation>Zur Klasse machen</translation>
    </message>
    <message>
        <source>Add as Another Class</source>
        <translation>Als weitere Klasse hinzufügen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkCanvas</name>
    <message>
        <source>Use the arrow keys to go from variable to variable.</source>
        <translation>Mit den Pfeiltasten gehen Sie von Variable zu Variable.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkEditor</name>
    <message>
        <source>Network editor</source>
        <translation>Netzeditor</translation>
    </message>
    <message>
        <source>Network drawing</source>
        <translation>Zeichnung des Netzes</translation>
    </message>
    <message>
        <source>The posteriors cannot be shown. %1</source>
        <translation>Die A-posteriori-Wahrscheinlichkeiten können nicht angezeigt werden. %1</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>Zeichenwerkzeuge</translation>
    </message>
    <message>
        <source>&amp;Find Variable…</source>
        <translation>Variable su&amp;chen…</translation>
    </message>
    <message>
        <source>This evidence is impossible. Click an observed state to undo it.</source>
        <translation>Diese Evidenz ist unmöglich. Klicken Sie auf einen beobachteten Zustand, um ihn aufzuheben.</translation>
    </message>
    <message>
        <source>That arc would close a cycle: %1.</source>
        <translation>Diese Kante würde einen Zyklus schließen: %1.</translation>
    </message>
    <message>
        <source>Delete removes the arc from “%1” to “%2” and averages the rows that it told apart.</source>
        <translation>Entf löscht die Kante von „%1“ nach „%2“ und mittelt die Zeilen, die sie unterschieden hat.</translation>
    </message>
    <message>
        <source>Double-click to add a variable. The first is the class, and later ones are features.</source>
        <translation>Ein Doppelklick fügt eine Variable hinzu. Die erste ist die Klasse, die weiteren sind Merkmale.</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+wheel) to see the probabilities. Drag to pan. Shift+drag selects several.</source>
        <translation>Vergrößern (Strg+Mausrad) zeigt die Wahrscheinlichkeiten. Ziehen verschiebt die Ansicht. Umschalt+Ziehen wählt mehrere.</translation>
    </message>
    <message>
        <source>Click a state to observe it. Drag one node onto another for an arc. Shift+drag selects several.</source>
        <translation>Klick auf einen Zustand: beobachten. Knoten auf einen anderen ziehen: Kante. Umschalt+Ziehen: mehrere wählen.</translation>
    </message>
    <message>
        <source>Click the arc’s child, or choose it with the arrow keys and press Enter. Esc cancels.</source>
        <translation>Klicken Sie auf den Kindknoten der Kante oder wählen Sie ihn mit Pfeiltasten und Eingabetaste. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Network as Picture…</source>
        <translation>Netz als Bild…</translation>
    </message>
    <message>
        <source>Many arcs cross in the file’s own arrangement.</source>
        <translation>In der Anordnung aus der Datei kreuzen sich viele Kanten.</translation>
    </message>
    <message>
        <source>Lay Out the Network</source>
        <translation>Netz automatisch anordnen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Network drawing</source>
        <translation>Zeichnung des Netzes</translation>
    </message>
    <message>
        <source>Laying out the network…</source>
        <translation>Netz wird angeordnet…</translation>
    </message>
    <message>
        <source>Double-click anywhere to add a variable, or press N.</source>
        <translation>Doppelklicken Sie irgendwo oder drücken Sie N, um eine Variable hinzuzufügen.</translation>
    </message>
    <message>
        <source>There is no network yet. Draw one in the Model workspace.</source>
        <translation>Es gibt noch kein Netz. Zeichnen Sie eines im Arbeitsbereich „Modell“.</translation>
    </message>
    <message>
        <source>Show the whole network</source>
        <translation>Das ganze Netz anzeigen</translation>
    </message>
    <message>
        <source>Only %L1 of the answer’s %L2 features are drawn.</source>
        <translation>Nur %L1 der %L2 Merkmale der Antwort sind gezeichnet.</translation>
    </message>
    <message>
        <source>Show all %L1</source>
        <translation>Alle %L1 zeigen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::NextTestPanel</name>
    <message>
        <source>The results that the chosen test may have</source>
        <translation>Die möglichen Ergebnisse des gewählten Tests</translation>
    </message>
    <message>
        <source>What to observe next</source>
        <translation>Was als Nächstes zu beobachten ist</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Every feature is observed, so there is nothing left to test.</source>
        <translation>Alle Merkmale sind beobachtet, daher bleibt nichts zu testen.</translation>
    </message>
    <message>
        <source>Start With No Findings</source>
        <translation>Ohne Befunde beginnen</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Ranking the tests…</source>
        <translation>Tests werden geordnet…</translation>
    </message>
    <message>
        <source>These findings are impossible together. Change a state.</source>
        <translation>Diese Befunde sind zusammen unmöglich. Ändern Sie einen Zustand.</translation>
    </message>
    <message>
        <source>Next most probable: %1</source>
        <translation>Danach am wahrscheinlichsten: %1</translation>
    </message>
    <message>
        <source>Working out whether it will stand…</source>
        <translation>Es wird ermittelt, ob es dabei bleibt…</translation>
    </message>
    <message>
        <source>You can stop: it is guaranteed.</source>
        <translation>Sie können aufhören: Es ist garantiert.</translation>
    </message>
    <message>
        <source>You can stop: it is safe at this confidence.</source>
        <translation>Sie können aufhören: Die gewählte Sicherheit ist erreicht.</translation>
    </message>
    <message>
        <source>Keep testing: it is too close to call.</source>
        <translation>Testen Sie weiter: Es ist zu knapp.</translation>
    </message>
    <message>
        <source>Keep testing: it is not safe yet.</source>
        <translation>Testen Sie weiter: Es ist noch nicht sicher genug.</translation>
    </message>
    <message>
        <source>No results of the other tests can change this decision.</source>
        <translation>Kein Ergebnis der übrigen Tests kann diese Entscheidung ändern.</translation>
    </message>
    <message>
        <source>The chance that all the other tests would leave this decision as it is (the same-decision probability) is %1.</source>
        <translation>Die Wahrscheinlichkeit, dass diese Entscheidung nach allen übrigen Tests bestehen bleibt (Same-Decision Probability), beträgt %1.</translation>
    </message>
    <message>
        <source>Enter the result of %1</source>
        <translation>Ergebnis von %1 eingeben</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>The decision would be</source>
        <translation>Die Entscheidung wäre</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::OrderPage</name>
    <message>
        <source>Block Order</source>
        <translation>Blockreihenfolge</translation>
    </message>
    <message>
        <source>Next Block</source>
        <translation>Nächster Block</translation>
    </message>
    <message>
        <source>Algorithm 3</source>
        <translation>Algorithmus 3</translation>
    </message>
    <message>
        <source>The blocks so far</source>
        <translation>Die bisherigen Blöcke</translation>
    </message>
    <message>
        <source>While features are left:</source>
        <translation>Solange Merkmale übrig sind:</translation>
    </message>
    <message>
        <source>start with the present H.</source>
        <translation>beginne mit dem aktuellen H.</translation>
    </message>
    <message>
        <source>For each other variable H′:</source>
        <translation>Für jede andere Variable H′:</translation>
    </message>
    <message>
        <source>find the features that it splits off;</source>
        <translation>finde die Merkmale, die sie abtrennt;</translation>
    </message>
    <message>
        <source>if they are fewer, prefer H′.</source>
        <translation>sind es weniger, nimm H′.</translation>
    </message>
    <message>
        <source>Make those features the next block.</source>
        <translation>Diese Merkmale sind der nächste Block.</translation>
    </message>
    <message>
        <source>Go on with the subclassifier.</source>
        <translation>Weiter mit dem Teilklassifikator.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>The search goes on, but only its first %L1 steps are kept. The Blocks tab has its result.</source>
        <translation>Die Suche geht weiter, aber nur ihre ersten %L1 Schritte sind aufgezeichnet. Das Ergebnis steht im Reiter „Blöcke“.</translation>
    </message>
    <message>
        <source>Block %L1 is %2.</source>
        <translation>Block %L1 ist %2.</translation>
    </message>
    <message>
        <source>The next subclassifier has H = %1.</source>
        <translation>Der nächste Teilklassifikator hat H = %1.</translation>
    </message>
    <message>
        <source>No feature is left.</source>
        <translation>Es ist kein Merkmal mehr übrig.</translation>
    </message>
    <message numerus="yes">
        <source>%1 splits off %n feature(s).</source>
        <translation>
            <numerusform>%1 trennt %n Merkmal ab.</numerusform>
            <numerusform>%1 trennt %n Merkmale ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for block %L1.</source>
        <translation>Block %L1 wird gesucht.</translation>
    </message>
    <message>
        <source>That is no better than the best so far.</source>
        <translation>Das ist nicht besser als das bisher Beste.</translation>
    </message>
    <message>
        <source>That is the smallest block so far.</source>
        <translation>Das ist der bisher kleinste Block.</translation>
    </message>
    <message>
        <source>That is a tie, and it wins because it leaves a smaller subclassifier.</source>
        <translation>Das ist ein Gleichstand; diese Wahl gewinnt, weil sie einen kleineren Teilklassifikator übrig lässt.</translation>
    </message>
    <message>
        <source>The marked variable splits off the features U. What earlier blocks have removed is faded.</source>
        <translation>Die markierte Variable trennt die Merkmale U ab. Was frühere Blöcke entfernt haben, ist blass.</translation>
    </message>
    <message>
        <source>%1 does not split the remaining features.</source>
        <translation>%1 trennt die verbleibenden Merkmale nicht.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::OverviewMap</name>
    <message>
        <source>Overview map</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PairView</name>
    <message>
        <source>Two entries</source>
        <translation>Zwei Einträge</translation>
    </message>
    <message>
        <source>Second entry</source>
        <translation>Zweiter Eintrag</translation>
    </message>
    <message>
        <source>The posterior over two entries</source>
        <translation>Die A-posteriori-Wahrscheinlichkeit über zwei Einträgen</translation>
    </message>
    <message>
        <source>This needs entries of two different rows, and the network has only one.</source>
        <translation>Dafür sind Einträge aus zwei verschiedenen Zeilen nötig, das Netz hat aber nur eine.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Panel</name>
    <message>
        <source>There is no network yet. Open a file or an example, or draw one in the Model workspace.</source>
        <translation>Es gibt noch kein Netz. Öffnen Sie eine Datei oder ein Beispiel, oder zeichnen Sie ein Netz im Arbeitsbereich „Modell“.</translation>
    </message>
    <message>
        <source>Go to the Start Page</source>
        <translation>Zur Startseite</translation>
    </message>
    <message>
        <source>Mend the Network</source>
        <translation>Netz korrigieren</translation>
    </message>
    <message>
        <source>Set Up the Classifier</source>
        <translation>Klassifikator einrichten</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>The classifier has changed. Compile it again.</source>
        <translation>Der Klassifikator wurde geändert. Kompilieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Compile the classifier into a decision diagram first.</source>
        <translation>Kompilieren Sie den Klassifikator zuerst zu einem Entscheidungsdiagramm.</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PaperPanel</name>
    <message>
        <source>Views of the space</source>
        <translation>Ansichten des Raums</translation>
    </message>
    <message>
        <source>Open a classifier to see its entries here.</source>
        <translation>Öffnen Sie einen Klassifikator, um hier seine Einträge zu sehen.</translation>
    </message>
    <message>
        <source>No entries are shown. %1</source>
        <translation>Es werden keine Einträge angezeigt. %1</translation>
    </message>
    <message>
        <source>Click an entry to select it. Each case has its own entries.</source>
        <translation>Ein Klick wählt einen Eintrag aus. Jeder Fall hat eigene Einträge.</translation>
    </message>
    <message>
        <source>Only the %L1 entries with the largest values are shown.</source>
        <translation>Nur die %L1 Einträge mit den größten Werten werden angezeigt.</translation>
    </message>
    <message>
        <source>The selected entry has no effect on this instance, so it has no point here.</source>
        <translation>Der ausgewählte Eintrag wirkt sich auf diese Instanz nicht aus und hat hier daher keinen Punkt.</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>Theory in 3D</source>
        <translation>Theorie in 3D</translation>
    </message>
    <message>
        <source>Three numbers fix the sensitivity of a table entry: its value x₀, the probability p of the class states in its row, and the probability q of the target.</source>
        <translation>Drei Zahlen legen die Sensitivität eines Tabelleneintrags fest: sein Wert x₀, die Wahrscheinlichkeit p der Klassenzustände in seiner Zeile und die Wahrscheinlichkeit q des Ziels.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PartControls</name>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>High region</source>
        <translation>Hoher Bereich</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PathNavigator</name>
    <message>
        <source>Move a Feature</source>
        <translation>Merkmal verschieben</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PickMenu</name>
    <message>
        <source>At Random, All Equally &amp;Likely</source>
        <translation>Zufällig, alle &amp;gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>At Random, Drawn from the &amp;Network</source>
        <translation>Zufällig, aus dem &amp;Netz gezogen</translation>
    </message>
    <message>
        <source>The Most &amp;Probable</source>
        <translation>Die &amp;wahrscheinlichste</translation>
    </message>
    <message>
        <source>The Most &amp;Robust</source>
        <translation>Die &amp;robusteste</translation>
    </message>
    <message>
        <source>The L&amp;east Robust</source>
        <translation>Die &amp;am wenigsten robuste</translation>
    </message>
    <message>
        <source>No instance has this decision.</source>
        <translation>Keine Instanz hat diese Entscheidung.</translation>
    </message>
    <message>
        <source>This is the best instance that a limited search found. It is not proven to be the best of all.</source>
        <translation>Dies ist die beste Instanz, die eine begrenzte Suche gefunden hat. Dass es keine bessere gibt, ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>This decision is so rare that the draw was steered towards it. It is only roughly random.</source>
        <translation>Diese Entscheidung ist so selten, dass die Ziehung zu ihr hin gelenkt wurde. Sie ist nur ungefähr zufällig.</translation>
    </message>
    <message>
        <source>No instance with this decision was found, but there may be one.</source>
        <translation>Es wurde keine Instanz mit dieser Entscheidung gefunden, doch es kann eine geben.</translation>
    </message>
    <message>
        <source>This needs the whole diagram</source>
        <translation>Dafür wird das ganze Diagramm gebraucht</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Placement</name>
    <message>
        <source>Lay Out</source>
        <translation>Anordnen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Plot</name>
    <message>
        <source>Export Plot…</source>
        <translation>Grafik exportieren…</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Grafik exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>PDF-Zeichnung</translation>
    </message>
    <message>
        <source>CSV table of the numbers</source>
        <translation>CSV-Tabelle der Zahlen</translation>
    </message>
    <message>
        <source>series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Plot3d</name>
    <message>
        <source>Reset View</source>
        <translation>Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>The arrow keys turn the plot, or with Shift move it. Plus and minus zoom, and Home resets the view.</source>
        <translation>Die Pfeiltasten drehen die Grafik, mit der Umschalttaste verschieben sie sie. Plus und Minus zoomen, Pos1 setzt die Ansicht zurück.</translation>
    </message>
    <message>
        <source>Page Up and Page Down pick a point.</source>
        <translation>Bild auf und Bild ab wählen einen Punkt.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PointView</name>
    <message>
        <source>The point in the space</source>
        <translation>Der Punkt im Raum</translation>
    </message>
    <message>
        <source>The sensitivity function of the point</source>
        <translation>Die Sensitivitätsfunktion des Punktes</translation>
    </message>
    <message>
        <source>The term that the slice holds fixed</source>
        <translation>Die Größe, die der Schnitt festhält</translation>
    </message>
    <message>
        <source>At x₀ = %1 the function is %2 and its slope is %3.</source>
        <translation>Bei x₀ = %1 hat die Funktion den Wert %2 und die Steigung %3.</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Ein Punkt</translation>
    </message>
    <message>
        <source>The sensitivity, sliced at this %1</source>
        <translation>Die Sensitivität, geschnitten bei diesem %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProbabilityModel</name>
    <message>
        <source>This row does not sum to 1.</source>
        <translation>Diese Zeile hat nicht die Summe 1.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Change Table Entry</source>
        <translation>Tabelleneintrag ändern</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProbabilityTable</name>
    <message>
        <source>Probability table</source>
        <translation>Wahrscheinlichkeitstabelle</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Set to Zero</source>
        <translation>Auf null setzen</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normieren</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>Ergänzen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProjectOpener</name>
    <message>
        <source>Projects and networks</source>
        <translation>Projekte und Netze</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>The file was read with %n warning(s).</source>
        <translation>
            <numerusform>Die Datei wurde mit %n Warnung gelesen.</numerusform>
            <numerusform>Die Datei wurde mit %n Warnungen gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The tables were read with the first parent changing fastest, as aGrUM writes them.</source>
        <translation>Die Tabellen wurden so gelesen, wie aGrUM sie schreibt: Der erste Elternknoten wechselt am schnellsten.</translation>
    </message>
    <message>
        <source>Read in the Other Order</source>
        <translation>In anderer Reihenfolge lesen</translation>
    </message>
    <message>
        <source>The file was read as %1.</source>
        <translation>Die Datei wurde als %1 gelesen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ProjectSaver</name>
    <message>
        <source>Cannot Save</source>
        <translation>Speichern nicht möglich</translation>
    </message>
    <message>
        <source>Nothing was saved, and no file was changed.

%1</source>
        <translation>Es wurde nichts gespeichert und keine Datei geändert.

%1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 has been changed by another program or window.</source>
        <translation>%1 wurde von einem anderen Programm oder Fenster geändert.</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Datei geändert</translation>
    </message>
    <message>
        <source>If you overwrite it, those changes are lost.</source>
        <translation>Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Oddscope project</source>
        <translation>Oddscope-Projekt</translation>
    </message>
    <message>
        <source>Export the Network</source>
        <translation>Netz exportieren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was written, with %n warning(s).</source>
        <translation>
            <numerusform>%1 wurde mit %n Warnung geschrieben.</numerusform>
            <numerusform>%1 wurde mit %n Warnungen geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>A share counts all instances alike. A probability weighs each by how likely it is.</source>
        <translation>Ein Anteil zählt alle Instanzen gleich. Eine Wahrscheinlichkeit gewichtet jede danach, wie häufig sie auftritt.</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Monotonicity</source>
        <translation>Monotonie</translation>
    </message>
    <message>
        <source>Effect of each feature</source>
        <translation>Wirkung jedes Merkmals</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>Monotonic: later states never lower the decision.</source>
        <translation>Monoton: Spätere Zustände senken die Entscheidung nie.</translation>
    </message>
    <message>
        <source>Not monotonic, but it would be after reversing the states of %1.</source>
        <translation>Nicht monoton, wohl aber bei umgekehrter Reihenfolge der Zustände von %1.</translation>
    </message>
    <message>
        <source>It takes several changes at once to see this, as the instances between are impossible.</source>
        <translation>Das zeigt sich erst bei mehreren Änderungen zugleich, da die Instanzen dazwischen unmöglich sind.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>Hebt</translation>
    </message>
    <message>
        <source>Lowers</source>
        <translation>Senkt</translation>
    </message>
    <message>
        <source>example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>From %L1 samples, with a margin for 95% confidence. Exact counts and shares need the whole diagram.</source>
        <translation>Aus einer Stichprobe vom Umfang %L1, mit einer Fehlerspanne für 95 % Konfidenz. Exakte Anzahlen und Anteile brauchen das ganze Diagramm.</translation>
    </message>
    <message>
        <source>Whether it is monotonic is not known: the search has neither found a counterexample nor ruled one out.</source>
        <translation>Ob er monoton ist, ist nicht bekannt: Die Suche hat ein Gegenbeispiel weder gefunden noch ausgeschlossen.</translation>
    </message>
    <message>
        <source>A question mark means that the search has neither found an example nor ruled one out.</source>
        <translation>Ein Fragezeichen heißt, dass die Suche ein Beispiel weder gefunden noch ausgeschlossen hat.</translation>
    </message>
    <message>
        <source>What the classifier does over all instances, that is, all combinations of its features’ states.</source>
        <translation>Was der Klassifikator über alle Instanzen hinweg tut, also über alle Kombinationen der Zustände seiner Merkmale.</translation>
    </message>
    <message>
        <source>How often each decision is made</source>
        <translation>Wie oft jede Entscheidung fällt</translation>
    </message>
    <message>
        <source>What later states of the features do</source>
        <translation>Was spätere Zustände der Merkmale bewirken</translation>
    </message>
    <message>
        <source>Not monotonic: later states can lower the decision, even if the states of some features are reversed.</source>
        <translation>Nicht monoton: Spätere Zustände können die Entscheidung senken, auch wenn man bei einigen Merkmalen die Reihenfolge der Zustände umkehrt.</translation>
    </message>
    <message>
        <source>Not monotonic: later states can lower the decision. Whether reversing some features would help is not known.</source>
        <translation>Nicht monoton: Spätere Zustände können die Entscheidung senken. Ob das Umkehren einiger Merkmale helfen würde, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>States count in the order in which they are declared, and decisions rise in this order: %1.</source>
        <translation>Zustände zählen in der Reihenfolge, in der sie angelegt sind, und die Entscheidungen steigen in dieser Reihenfolge: %1.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReadingOptions</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Point: 1,169.5</source>
        <translation>Punkt: 1,169.5</translation>
    </message>
    <message>
        <source>Comma: 1.169,5</source>
        <translation>Komma: 1.169,5</translation>
    </message>
    <message>
        <source>With a decimal point, 1.169 is a little more than one. With a decimal comma, it is more than a thousand.</source>
        <translation>Mit Dezimalpunkt ist 1.169 etwas mehr als eins. Mit Dezimalkomma ist es mehr als tausend.</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>&amp;Header</source>
        <translation>Kopf&amp;zeilen</translation>
    </message>
    <message>
        <source>&amp;Missing Values</source>
        <translation>&amp;Fehlende Werte</translation>
    </message>
    <message>
        <source>Read the table again with another encoding, header or marks for missing values</source>
        <translation>Die Tabelle mit anderer Kodierung, anderen Kopfzeilen oder anderen Zeichen für fehlende Werte neu lesen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None: Every Row Is a Case</source>
        <translation>Keine: Jede Zeile ist ein Fall</translation>
    </message>
    <message numerus="yes">
        <source>%n Row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The Usual Marks, Such as ? and NA</source>
        <translation>Die üblichen Zeichen, etwa ? und NA</translation>
    </message>
    <message>
        <source>Empty Cells Only</source>
        <translation>Nur leere Zellen</translation>
    </message>
    <message>
        <source>Other Marks…</source>
        <translation>Andere Zeichen…</translation>
    </message>
    <message>
        <source>Missing Values</source>
        <translation>Fehlende Werte</translation>
    </message>
    <message>
        <source>Texts that mark a missing value, with semicolons between them:</source>
        <translation>Texte, die einen fehlenden Wert kennzeichnen, getrennt durch Semikolons:</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonCard</name>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonGrid</name>
    <message>
        <source>not needed</source>
        <translation>nicht nötig</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>Anzahl der Merkmale</translation>
    </message>
    <message>
        <source>All the listed explanations have this.</source>
        <translation>Dies kommt in allen aufgeführten Erklärungen vor.</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n Merkmal</numerusform>
            <numerusform>%n Merkmale</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReasonPanel</name>
    <message>
        <source>Observe Only These</source>
        <translation>Nur diese beobachten</translation>
    </message>
    <message>
        <source>Reset the Others</source>
        <translation>Übrige zurücksetzen</translation>
    </message>
    <message>
        <source>What Would Change It</source>
        <translation>Was sie ändert</translation>
    </message>
    <message>
        <source>Apply This Change</source>
        <translation>Änderung anwenden</translation>
    </message>
    <message>
        <source>Explanations</source>
        <translation>Erklärungen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop looking for more explanations</source>
        <translation>Suche nach weiteren Erklärungen beenden</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Show more explanations</source>
        <translation>Weitere Erklärungen anzeigen</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision to explain. Change a state.</source>
        <translation>Diese Instanz ist unmöglich, daher gibt es keine Entscheidung zu erklären. Ändern Sie einen Zustand.</translation>
    </message>
    <message>
        <source>An MC explanation needs a state for every feature.</source>
        <translation>Eine MC-Erklärung braucht für jedes Merkmal einen Zustand.</translation>
    </message>
    <message>
        <source>The decision still depends on unobserved features. Choose states for them.</source>
        <translation>Die Entscheidung hängt noch von unbeobachteten Merkmalen ab. Wählen Sie Zustände für sie.</translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation>Typische Zustände einsetzen</translation>
    </message>
    <message>
        <source>Nothing would: every possible instance gets this decision.</source>
        <translation>Nichts: Jede mögliche Instanz erhält diese Entscheidung.</translation>
    </message>
    <message>
        <source>The first %1 of %2, shortest first.</source>
        <translation>Die ersten %1 von %2, die kürzesten zuerst.</translation>
    </message>
    <message>
        <source>This is the only one.</source>
        <translation>Dies ist die einzige Erklärung.</translation>
    </message>
    <message>
        <source>There are %1 in all.</source>
        <translation>Insgesamt gibt es %1.</translation>
    </message>
    <message>
        <source>There are %1 in all, shortest first.</source>
        <translation>Insgesamt %1, die kürzesten zuerst.</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>None has been found yet. Still searching…</source>
        <translation>Noch wurde nichts gefunden. Die Suche läuft…</translation>
    </message>
    <message>
        <source>None was found, but none was ruled out either.</source>
        <translation>Es wurde nichts gefunden, aber auch nichts ausgeschlossen.</translation>
    </message>
    <message>
        <source>There is none: every reason needs this feature.</source>
        <translation>Es gibt keinen: Jeder Grund braucht dieses Merkmal.</translation>
    </message>
    <message>
        <source>There is none: no reason needs this feature.</source>
        <translation>Es gibt keinen: Kein Grund braucht dieses Merkmal.</translation>
    </message>
    <message>
        <source>No allowed change gets there.</source>
        <translation>Keine erlaubte Änderung führt dorthin.</translation>
    </message>
    <message>
        <source>The first is proven to work, but may have features to spare.</source>
        <translation>Die erste ist bewiesen, enthält aber vielleicht entbehrliche Merkmale.</translation>
    </message>
    <message>
        <source>The first is proven cheapest.</source>
        <translation>Die erste ist nachweislich am günstigsten.</translation>
    </message>
    <message>
        <source>The first is not proven cheapest.</source>
        <translation>Dass die erste am günstigsten ist, ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>The first is proven shortest.</source>
        <translation>Die erste ist nachweislich am kürzesten.</translation>
    </message>
    <message>
        <source>The first is not proven shortest.</source>
        <translation>Dass die erste am kürzesten ist, ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>The first %1 of %2, cheapest first.</source>
        <translation>Die ersten %1 von %2, die günstigsten zuerst.</translation>
    </message>
    <message>
        <source>There are %1 in all, cheapest first.</source>
        <translation>Insgesamt %1, die günstigsten zuerst.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Die Suche läuft noch…</translation>
    </message>
    <message>
        <source>There are more than these.</source>
        <translation>Es gibt noch weitere.</translation>
    </message>
    <message>
        <source>More may exist.</source>
        <translation>Es kann weitere geben.</translation>
    </message>
    <message>
        <source>Guarantees (PI)</source>
        <translation>Garantien (PI)</translation>
    </message>
    <message>
        <source>Each set of findings guarantees the decision, whatever the other features are. It is called a sufficient reason, or prime implicant (PI).</source>
        <translation>Jede Menge von Befunden garantiert die Entscheidung, unabhängig von den übrigen Merkmalen. Sie heißt hinreichender Grund oder Primimplikant (PI).</translation>
    </message>
    <message>
        <source>Fewest (MC)</source>
        <translation>Wenigste (MC)</translation>
    </message>
    <message>
        <source>The fewest findings that keep the decision when all others are reset to their baselines. It is called a minimum cardinality (MC) explanation.</source>
        <translation>Die wenigsten Befunde, die die Entscheidung aufrechterhalten, wenn alle übrigen auf ihren Basiszustand gesetzt werden. Das heißt Erklärung minimaler Kardinalität (MC).</translation>
    </message>
    <message>
        <source>Each change reaches another decision, with no feature to spare (a contrastive reason). Lock the features that cannot change.</source>
        <translation>Jede Änderung führt zu einer anderen Entscheidung, ohne entbehrliches Merkmal (ein kontrastiver Grund). Sperren Sie die Merkmale, die sich nicht ändern können.</translation>
    </message>
    <message>
        <source>Features by explanations</source>
        <translation>Merkmale nach Erklärungen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Checking whether the unobserved features can still change the decision…</source>
        <translation>Es wird geprüft, ob Unbeobachtetes die Entscheidung noch ändern kann…</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>Ob die unbeobachteten Merkmale die Entscheidung ändern können, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The instance has this decision already.</source>
        <translation>Die Instanz hat diese Entscheidung bereits.</translation>
    </message>
    <message>
        <source>As Sentences</source>
        <translation>Als Sätze</translation>
    </message>
    <message>
        <source>As a Grid</source>
        <translation>Als Raster</translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>%n Merkmal</numerusform>
            <numerusform>%n Merkmale</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Recovery</name>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>Es kann keine Wiederherstellungskopie angelegt werden; speichern Sie daher oft. %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RecoveryNotice</name>
    <message>
        <source>Oddscope ended unexpectedly while “%1” had unsaved changes.</source>
        <translation>Oddscope wurde unerwartet beendet, als „%1“ ungespeicherte Änderungen hatte.</translation>
    </message>
    <message>
        <source>Recover Them</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ReportDialog</name>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>with its weight, and its part in the guarantee</source>
        <translation>mit ihrem Gewicht und ihrer Rolle in der Garantie</translation>
    </message>
    <message>
        <source>further guarantees and changes, and MC explanations</source>
        <translation>weitere Garantien und Änderungen sowie MC-Erklärungen</translation>
    </message>
    <message>
        <source>bias, rules and the effect of each feature</source>
        <translation>Bias, Regeln und die Wirkung jedes Merkmals</translation>
    </message>
    <message>
        <source>the table entries that move the probability most</source>
        <translation>die Tabelleneinträge, die die Wahrscheinlichkeit am stärksten beeinflussen</translation>
    </message>
    <message>
        <source>the whole diagram if it is compiled, or else a focus</source>
        <translation>das ganze Diagramm, wenn es kompiliert ist, sonst ein Fokus</translation>
    </message>
    <message>
        <source>its picture, with the findings and the probabilities</source>
        <translation>sein Bild, mit den Befunden und den Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>the numbers of the model, which can take many pages</source>
        <translation>die Zahlen des Modells, die viele Seiten füllen können</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>The first page stands alone. It tells in plain words what the model decides for the present case, why, what would change that, and whether it is biased.</source>
        <translation>Die erste Seite steht für sich. Sie sagt in einfachen Worten, was das Modell im aktuellen Fall entscheidet, warum, was das ändern würde und ob die Entscheidung verzerrt ist.</translation>
    </message>
    <message>
        <source>Further sections</source>
        <translation>Weitere Abschnitte</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RobustnessPanel</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>The robustness of an instance is the fewest features that must change to get another decision.</source>
        <translation>Die Robustheit einer Instanz ist die kleinste Anzahl von Merkmalen, die sich für eine andere Entscheidung ändern müssen.</translation>
    </message>
    <message>
        <source>Histogram of robustness</source>
        <translation>Histogramm der Robustheit</translation>
    </message>
    <message>
        <source>Instances by robustness and decision</source>
        <translation>Instanzen nach Robustheit und Entscheidung</translation>
    </message>
    <message>
        <source>Possible instances (%)</source>
        <translation>Mögliche Instanzen (%)</translation>
    </message>
    <message>
        <source>Click a bar or a number to load such an instance.</source>
        <translation>Klicken Sie auf einen Balken oder eine Zahl, um eine solche Instanz zu laden.</translation>
    </message>
    <message>
        <source>Exact counts would take too long. These are estimated from %1 samples of each decision, and may miss rare values.</source>
        <translation>Exaktes Zählen würde zu lange dauern. Diese Zahlen sind aus %1 gezogenen Instanzen je Entscheidung geschätzt; seltene Werte können fehlen.</translation>
    </message>
    <message>
        <source>The table below has the same numbers.</source>
        <translation>Die Tabelle darunter enthält dieselben Zahlen.</translation>
    </message>
    <message>
        <source>The histogram counts all instances, so it needs the whole diagram.</source>
        <translation>Das Histogramm zählt alle Instanzen und braucht daher das ganze Diagramm.</translation>
    </message>
    <message>
        <source>Robustness Plot…</source>
        <translation>Grafik der Robustheit…</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RoleLegend</name>
    <message>
        <source>Classes are filled, features have a solid outline, hidden variables a dashed one</source>
        <translation>Klassen sind ausgefüllt, Merkmale durchgezogen umrandet, verborgene Variablen gestrichelt</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RowHeader</name>
    <message>
        <source>%1
The decision never depends on: %2</source>
        <translation>%1
Die Entscheidung hängt nie ab von: %2</translation>
    </message>
    <message>
        <source>Dashed: %1
Solid: %2</source>
        <translation>Gestrichelt: %1
Durchgezogen: %2</translation>
    </message>
    <message>
        <source>Drag to change the order.</source>
        <translation>Ziehen ändert die Reihenfolge.</translation>
    </message>
    <message>
        <source>Features, in the diagram’s order</source>
        <translation>Merkmale in der Reihenfolge des Diagramms</translation>
    </message>
    <message>
        <source>%1
In this focus the decision does not depend on: %2</source>
        <translation>%1
In diesem Fokus hängt die Entscheidung nicht ab von: %2</translation>
    </message>
    <message>
        <source>%1, in block %2</source>
        <translation>%1, in Block %2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RuleEditor</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 gleich %2 ist</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The decision is never “%1”.</source>
        <translation>Die Entscheidung lautet nie „%1“.</translation>
    </message>
    <message>
        <source>The decision is always “%1”.</source>
        <translation>Die Entscheidung lautet immer „%1“.</translation>
    </message>
    <message>
        <source>If %1, then the decision is not “%2”.</source>
        <translation>Wenn %1, dann lautet die Entscheidung nicht „%2“.</translation>
    </message>
    <message>
        <source>If %1, then the decision is “%2”.</source>
        <translation>Wenn %1, dann lautet die Entscheidung „%2“.</translation>
    </message>
    <message>
        <source>The selected rule</source>
        <translation>Die ausgewählte Regel</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>Neue Bedingung</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>is</source>
        <translation>=</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Whether the decision is or is not the chosen one</source>
        <translation>Ob die Entscheidung die gewählte ist oder nicht</translation>
    </message>
    <message>
        <source>the decision is</source>
        <translation>Entscheidung =</translation>
    </message>
    <message>
        <source>the decision is not</source>
        <translation>Entscheidung ≠</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::RulesPanel</name>
    <message>
        <source>The rule holds. Instances that it covers: %1.</source>
        <translation>Die Regel gilt. Erfasste Instanzen: %1.</translation>
    </message>
    <message>
        <source>The rule fails on %1 of the %2 instances that it covers.</source>
        <translation>Die Regel ist bei %1 der %2 erfassten Instanzen verletzt.</translation>
    </message>
    <message>
        <source>The rule holds, but only because no possible instance meets its condition.</source>
        <translation>Die Regel gilt, aber nur, weil keine mögliche Instanz ihre Bedingung erfüllt.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>A rule holds if every possible instance that meets its condition gets its decision. Rules are saved with the project.</source>
        <translation>Eine Regel gilt, wenn jede mögliche Instanz, die ihre Bedingung erfüllt, ihre Entscheidung erhält. Regeln werden mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Remove the selected rule</source>
        <translation>Die ausgewählte Regel entfernen</translation>
    </message>
    <message>
        <source>Whether the selected rule holds</source>
        <translation>Ob die ausgewählte Regel gilt</translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>The rule holds.</source>
        <translation>Die Regel gilt.</translation>
    </message>
    <message>
        <source>The rule fails. Counting its exceptions needs the whole diagram.</source>
        <translation>Die Regel gilt nicht. Um ihre Ausnahmen zu zählen, wird das ganze Diagramm gebraucht.</translation>
    </message>
    <message>
        <source>Not known: the search has neither found a counterexample nor ruled one out.</source>
        <translation>Nicht bekannt: Die Suche hat ein Gegenbeispiel weder gefunden noch ausgeschlossen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ScorePage</name>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Save My Answers…</source>
        <translation>Antworten speichern…</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Meine Antworten speichern</translation>
    </message>
    <message>
        <source>Clear My Answers…</source>
        <translation>Antworten löschen…</translation>
    </message>
    <message>
        <source>Clear my answers</source>
        <translation>Meine Antworten löschen</translation>
    </message>
    <message>
        <source>You can go back and answer again. To hand your answers in, save them as a file.</source>
        <translation>Sie können zurückgehen und neu antworten. Zum Abgeben speichern Sie Ihre Antworten als Datei.</translation>
    </message>
    <message>
        <source>Your score: %L1 of %L2</source>
        <translation>Ihre Punktzahl: %L1 von %L2</translation>
    </message>
    <message>
        <source>○ %1 (not answered)</source>
        <translation>○ %1 (nicht beantwortet)</translation>
    </message>
    <message>
        <source>? %1 (not judged)</source>
        <translation>? %1 (nicht bewertet)</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Geben Sie zuerst Ihren Namen ein.</translation>
    </message>
    <message>
        <source>Save My Answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Clear My Answers</source>
        <translation>Antworten löschen</translation>
    </message>
    <message>
        <source>Clear all your answers to this lesson? Saved files stay as they are.</source>
        <translation>Alle Ihre Antworten zu dieser Lektion löschen? Gespeicherte Dateien bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SensitivityWorkspace</name>
    <message>
        <source>The network, shaded by sensitivity</source>
        <translation>Das Netz, nach Sensitivität schattiert</translation>
    </message>
    <message>
        <source>Decision diagram</source>
        <translation>Entscheidungsdiagramm</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>The selected entry</source>
        <translation>Der ausgewählte Eintrag</translation>
    </message>
    <message>
        <source>Move one entry</source>
        <translation>Einen Eintrag variieren</translation>
    </message>
    <message>
        <source>Move two entries</source>
        <translation>Zwei Einträge variieren</translation>
    </message>
    <message>
        <source>Theory in 3D</source>
        <translation>Theorie in 3D</translation>
    </message>
    <message>
        <source>When any classifier is sensitive, after Bolt and Renooij (2014)</source>
        <translation>Wann ein beliebiger Klassifikator sensitiv ist, nach Bolt und Renooij (2014)</translation>
    </message>
    <message>
        <source>Back to Your Network</source>
        <translation>Zurück zu Ihrem Netz</translation>
    </message>
    <message>
        <source>Open a Table of Cases</source>
        <translation>Falltabelle öffnen</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Leave out 0 and 1</source>
        <translation>Ohne 0 und 1</translation>
    </message>
    <message>
        <source>Entries of exactly 0 or 1 often hold by definition, and then they cannot be in error.</source>
        <translation>Einträge von genau 0 oder 1 gelten oft per Definition und können dann nicht fehlerhaft sein.</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Zeigen:</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SharesView</name>
    <message>
        <source>The shares at this level</source>
        <translation>Die Anteile bei diesem Niveau</translation>
    </message>
    <message>
        <source>The shares at every level</source>
        <translation>Die Anteile bei jedem Niveau</translation>
    </message>
    <message>
        <source>Feature entries</source>
        <translation>Merkmalseinträge</translation>
    </message>
    <message>
        <source>Class priors</source>
        <translation>Klassen-Priors</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Computed with x₀, p and q uniform and independent: over the whole feasible region for multi-dimensional classifiers, and over its boundary plane for one-dimensional ones.</source>
        <translation>Berechnet für gleichverteilte, unabhängige x₀, p und q: bei mehrdimensionalen Klassifikatoren über den ganzen realisierbaren Bereich, bei eindimensionalen über seine Randebene.</translation>
    </message>
    <message>
        <source>classifiers</source>
        <translation>Klassifikatoren</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>One-dimensional</source>
        <translation>Eindimensional</translation>
    </message>
    <message>
        <source>Multi-dimensional</source>
        <translation>Mehrdimensional</translation>
    </message>
    <message>
        <source>Features, multi-dimensional</source>
        <translation>Merkmale, mehrdimensional</translation>
    </message>
    <message>
        <source>Features, one-dimensional</source>
        <translation>Merkmale, eindimensional</translation>
    </message>
    <message>
        <source>Priors, multi-dimensional</source>
        <translation>Priors, mehrdimensional</translation>
    </message>
    <message>
        <source>Priors, one-dimensional</source>
        <translation>Priors, eindimensional</translation>
    </message>
    <message>
        <source>%1, %2: %3 above %4.</source>
        <translation>%1, %2: %3 über %4.</translation>
    </message>
    <message>
        <source>%1: from %2 at level %3 to %4 at level %5.</source>
        <translation>%1: von %2 beim Niveau %3 bis %4 beim Niveau %5.</translation>
    </message>
    <message>
        <source>sensitivity above %1 (%)</source>
        <translation>Sensitivität über %1 (%)</translation>
    </message>
    <message>
        <source>How often it is high</source>
        <translation>Wie oft sie hoch ist</translation>
    </message>
    <message>
        <source>sensitivity above the level (%)</source>
        <translation>Sensitivität über dem Niveau (%)</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SlicePlot</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Left and Right move %1, and Up and Down move %2.</source>
        <translation>Links und Rechts ändern %1, Auf und Ab ändern %2.</translation>
    </message>
    <message>
        <source>The sensitivity on a slice through the point</source>
        <translation>Die Sensitivität auf einem Schnitt durch den Punkt</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SpaceScene</name>
    <message>
        <source>Feasible and above %1</source>
        <translation>Realisierbar und über %1</translation>
    </message>
    <message>
        <source>Entry above %1</source>
        <translation>Eintrag über %1</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Infeasible point</source>
        <translation>Nicht realisierbarer Punkt</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Feasible</source>
        <translation>Realisierbar</translation>
    </message>
    <message>
        <source>Not feasible</source>
        <translation>Nicht realisierbar</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>Entries shown: %L1. Above the level: %L2.</source>
        <translation>Gezeigte Einträge: %L1. Über dem Niveau: %L2.</translation>
    </message>
    <message>
        <source>%1: the region where %2 is above %3.</source>
        <translation>%1: der Bereich, in dem %2 über %3 liegt.</translation>
    </message>
    <message>
        <source>The value as a height over x₀ and %1.</source>
        <translation>Der Wert als Höhe über x₀ und %1.</translation>
    </message>
    <message>
        <source>Edge of the feasible: %1</source>
        <translation>Rand des Realisierbaren: %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SpaceWords</name>
    <message>
        <source>Observed state, compatible</source>
        <translation>Beob. Zustand, kompatibel</translation>
    </message>
    <message>
        <source>Observed state, not compatible</source>
        <translation>Beob. Zustand, nicht kompatibel</translation>
    </message>
    <message>
        <source>Another state, compatible</source>
        <translation>Anderer Zustand, kompatibel</translation>
    </message>
    <message>
        <source>Another state, not compatible</source>
        <translation>Anderer Zustand, nicht kompatibel</translation>
    </message>
    <message>
        <source>Class prior, compatible</source>
        <translation>Klassen-Prior, kompatibel</translation>
    </message>
    <message>
        <source>Class prior, not compatible</source>
        <translation>Klassen-Prior, nicht kompatibel</translation>
    </message>
    <message>
        <source>x₀: the present value of the table entry</source>
        <translation>x₀: der aktuelle Wert des Tabelleneintrags</translation>
    </message>
    <message>
        <source>q: the posterior of the target</source>
        <translation>q: die A-posteriori-Wahrscheinlichkeit des Ziels</translation>
    </message>
    <message>
        <source>At x₀ = %1 the formula %2 divides by zero: the three terms do not determine a value.</source>
        <translation>Bei x₀ = %1 teilt die Formel %2 durch null: Die drei Größen legen keinen Wert fest.</translation>
    </message>
    <message>
        <source>p: the posterior of the entry’s class state</source>
        <translation>p: die A-posteriori-Wahrscheinlichkeit des Klassenzustands des Eintrags</translation>
    </message>
    <message>
        <source>p: the posterior of the class states in the entry’s row</source>
        <translation>p: die A-posteriori-Wahrscheinlichkeit der Klassenzustände in der Zeile des Eintrags</translation>
    </message>
    <message>
        <source>Not feasible. %1</source>
        <translation>Nicht realisierbar. %1</translation>
    </message>
    <message>
        <source>The point is at x₀ = %1, p = %2 and q = %3.</source>
        <translation>Der Punkt liegt bei x₀ = %1, p = %2 und q = %3.</translation>
    </message>
    <message>
        <source>The sensitivity %1 is %2, which is above %3.</source>
        <translation>Die Sensitivität %1 ist %2 und liegt damit über %3.</translation>
    </message>
    <message>
        <source>The sensitivity %1 is %2, which is not above %3.</source>
        <translation>Die Sensitivität %1 ist %2 und liegt damit nicht über %3.</translation>
    </message>
    <message>
        <source>Sensitivity = %1</source>
        <translation>Sensitivität = %1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StageManager</name>
    <message>
        <source>This workspace has no view “%1”.</source>
        <translation>Dieser Arbeitsbereich hat keine Ansicht „%1“.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StartPage</name>
    <message>
        <source>See why a Bayesian network classifier decides as it does.</source>
        <translation>Sehen Sie, warum ein Bayes-Netz-Klassifikator so entscheidet, wie er es tut.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>None yet. You can also drop a file on this window.</source>
        <translation>Noch nichts. Sie können auch eine Datei auf dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StatusBar</name>
    <message>
        <source>Showing an example instance</source>
        <translation>Beispielinstanz wird gezeigt</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>Alle Bereiche zeigen</translation>
    </message>
    <message>
        <source>Show All Panels</source>
        <translation>Alle Bereiche zeigen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepControls</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepPage</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StepsPage</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Next Hit</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Algorithms 1 and 2</source>
        <translation>Algorithmen 1 und 2</translation>
    </message>
    <message>
        <source>Tables of the subclassifier</source>
        <translation>Tabellen des Teilklassifikators</translation>
    </message>
    <message>
        <source>Algorithm 1</source>
        <translation>Algorithmus 1</translation>
    </message>
    <message>
        <source>Make a sink for each decision.</source>
        <translation>Erzeuge eine Senke je Entscheidung.</translation>
    </message>
    <message>
        <source>Return Algorithm 2 of an empty u.</source>
        <translation>Liefere Algorithmus 2 mit leerem u.</translation>
    </message>
    <message>
        <source>Algorithm 2, given the states u</source>
        <translation>Algorithmus 2, mit den Zuständen u</translation>
    </message>
    <message>
        <source>If u ends a block:</source>
        <translation>Wenn u einen Block beendet:</translation>
    </message>
    <message>
        <source>with no feature left, return a sink;</source>
        <translation>ohne übriges Merkmal liefere eine Senke;</translation>
    </message>
    <message>
        <source>else form the subclassifier,</source>
        <translation>sonst bilde den Teilklassifikator</translation>
    </message>
    <message>
        <source>and look for its γ in the cache.</source>
        <translation>und suche sein γ im Cache.</translation>
    </message>
    <message>
        <source>On a hit, return the cached node.</source>
        <translation>Bei Treffer liefere den Knoten daraus.</translation>
    </message>
    <message>
        <source>For each state of the next feature:</source>
        <translation>Für jeden Zustand des nächsten Merkmals:</translation>
    </message>
    <message>
        <source>add it to u, and run Algorithm 2.</source>
        <translation>ergänze u um ihn, starte Algorithmus 2.</translation>
    </message>
    <message>
        <source>Join the results in a node.</source>
        <translation>Vereine die Ergebnisse in einem Knoten.</translation>
    </message>
    <message>
        <source>After a miss, cache it with [α, β).</source>
        <translation>Ohne Treffer: mit [α, β) in den Cache.</translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation>Der Klassifikator</translation>
    </message>
    <message>
        <source>The subclassifier after block %L1</source>
        <translation>Der Teilklassifikator nach Block %L1</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StudyFrame</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Sensitivity of your network</source>
        <translation>Sensitivität Ihres Netzes</translation>
    </message>
    <message>
        <source>Tar&amp;get:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>Evide&amp;nce:</source>
        <translation>&amp;Evidenz:</translation>
    </message>
    <message>
        <source>The Positive Class</source>
        <translation>Die positive Klasse</translation>
    </message>
    <message>
        <source>The Most Probable Class</source>
        <translation>Die wahrscheinlichste Klasse</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>Beliebiger Zustand</translation>
    </message>
    <message>
        <source>Another Variable</source>
        <translation>Andere Variable</translation>
    </message>
    <message>
        <source>Not Observed</source>
        <translation>Unbeobachtet</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 of %2 observed</source>
        <translation>%1 von %2 beobachtet</translation>
    </message>
    <message>
        <source>Largest sensitivity value of each table; ⚑ is above 1</source>
        <translation>Größter Sensitivitätswert jeder Tabelle; ⚑ heißt über 1</translation>
    </message>
    <message>
        <source>No entry of this table has an effect.</source>
        <translation>Kein Eintrag dieser Tabelle hat eine Wirkung.</translation>
    </message>
    <message>
        <source>Example instance</source>
        <translation>Beispielinstanz</translation>
    </message>
    <message>
        <source>Counted here but not in Explain, which reads only the features: %1.</source>
        <translation>Zählt hier, aber nicht unter „Erklären“, wo nur die Merkmale gelten: %1.</translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation>Typische Zustände einsetzen</translation>
    </message>
    <message>
        <source>Probability %1 (prior), decision %2. Nothing is observed yet.</source>
        <translation>Wahrscheinlichkeit %1 (a priori), Entscheidung %2. Noch ist nichts beobachtet.</translation>
    </message>
    <message>
        <source>Probability %1 (posterior), decision %2</source>
        <translation>Wahrsch. %1 (a posteriori), Entscheidung %2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::StudyView</name>
    <message>
        <source>Analysing…</source>
        <translation>Wird analysiert…</translation>
    </message>
    <message>
        <source>No entry can move, since every variable has only one state.</source>
        <translation>Kein Eintrag lässt sich variieren, da jede Variable nur einen Zustand hat.</translation>
    </message>
    <message>
        <source>Every entry is 0 or 1, and those are left out.</source>
        <translation>Jeder Eintrag ist 0 oder 1, und solche werden ausgelassen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SubclassifierPage</name>
    <message>
        <source>Subclassifier</source>
        <translation>Teilklassifikator</translation>
    </message>
    <message>
        <source>The tables that depend on u</source>
        <translation>Die Tabellen, die von u abhängen</translation>
    </message>
    <message>
        <source>Tables of the subclassifier</source>
        <translation>Tabellen des Teilklassifikators</translation>
    </message>
    <message numerus="yes">
        <source>%n variable(s) can be removed, and the rest is the same for every u.</source>
        <translation>
            <numerusform>%n Variable kann entfallen, und der Rest ist für jedes u gleich.</numerusform>
            <numerusform>%n Variablen können entfallen, und der Rest ist für jedes u gleich.</numerusform>
        </translation>
    </message>
    <message>
        <source>These states are impossible together, so there is no subclassifier.</source>
        <translation>Diese Zustände sind zusammen unmöglich, daher gibt es keinen Teilklassifikator.</translation>
    </message>
    <message>
        <source>Nothing is known yet, so this is the whole classifier.</source>
        <translation>Noch ist nichts bekannt, also ist dies der ganze Klassifikator.</translation>
    </message>
    <message>
        <source>The class itself splits the features, so u only gives it a new prior.</source>
        <translation>Die Klasse selbst trennt die Merkmale, daher gibt u ihr nur einen neuen Prior.</translation>
    </message>
    <message>
        <source>The class gets a new prior and becomes the only parent of %1, which gets a new table.</source>
        <translation>Die Klasse erhält einen neuen Prior und wird der einzige Elternknoten von %1, das eine neue Tabelle bekommt.</translation>
    </message>
    <message>
        <source>What is removed is faded, and V marks the remaining features. The bold arc joins the class to H.</source>
        <translation>Entferntes ist blass, und V kennzeichnet die übrigen Merkmale. Die fette Kante verbindet die Klasse mit H.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::SuggestionList</name>
    <message>
        <source>Suggested classifiers</source>
        <translation>Vorgeschlagene Klassifikatoren</translation>
    </message>
    <message>
        <source>Looking for classifiers…</source>
        <translation>Klassifikatoren werden gesucht…</translation>
    </message>
    <message>
        <source>Predict %1</source>
        <translation>%1 vorhersagen</translation>
    </message>
    <message>
        <source>Diagnose %1</source>
        <translation>%1 diagnostizieren</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln of its causes</source>
        <translation>
            <numerusform>aus %Ln Ursache</numerusform>
            <numerusform>aus %Ln Ursachen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %Ln finding(s)</source>
        <translation>
            <numerusform>aus %Ln Befund</numerusform>
            <numerusform>aus %Ln Befunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a Suggestion</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableBiasPanel</name>
    <message>
        <source>Bias in the table</source>
        <translation>Bias in der Tabelle</translation>
    </message>
    <message>
        <source>Go to Cases</source>
        <translation>Zu den Fällen</translation>
    </message>
    <message>
        <source>Rows that each protected feature can flip</source>
        <translation>Zeilen, die das jeweilige geschützte Merkmal kippen kann</translation>
    </message>
    <message>
        <source>Decisions in each group</source>
        <translation>Entscheidungen je Gruppe</translation>
    </message>
    <message>
        <source>Rows that can be flipped</source>
        <translation>Zeilen, die sich kippen lassen</translation>
    </message>
    <message>
        <source>Bias over a table</source>
        <translation>Bias in einer Tabelle</translation>
    </message>
    <message>
        <source>How often each group gets each decision. Other features can make the rates differ even where no row flips.</source>
        <translation>Wie oft jede Gruppe jede Entscheidung erhält. Durch andere Merkmale können sich die Anteile unterscheiden, auch wenn keine Zeile kippt.</translation>
    </message>
    <message>
        <source>Real cases</source>
        <translation>Echte Fälle</translation>
    </message>
    <message>
        <source>Open a table of cases to see how many of its rows are affected.</source>
        <translation>Öffnen Sie eine Falltabelle, um zu sehen, wie viele ihrer Zeilen betroffen sind.</translation>
    </message>
    <message>
        <source>The rows of %1</source>
        <translation>Die Zeilen von %1</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Zeilen werden geprüft…</translation>
    </message>
    <message>
        <source>%1 not given</source>
        <translation>%1 nicht angegeben</translation>
    </message>
    <message numerus="yes">
        <source>The protected features alone can flip the decision in %1 of %Ln row(s) (%2).</source>
        <translation>
            <numerusform>Die geschützten Merkmale allein können die Entscheidung in %1 von %Ln Zeile kippen (%2).</numerusform>
            <numerusform>Die geschützten Merkmale allein können die Entscheidung in %1 von %Ln Zeilen kippen (%2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln row(s) that is not known.</source>
        <translation>
            <numerusform>Bei %Ln Zeile ist das nicht bekannt.</numerusform>
            <numerusform>Bei %Ln Zeilen ist das nicht bekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows with no decision are left out: %L1.</source>
        <translation>Ausgelassene Zeilen ohne Entscheidung: %L1.</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>Geändert wird</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Kippt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>nur %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>The rows that %1 flips by itself. Click a line to load it.</source>
        <translation>Die Zeilen, die %1 allein kippt. Ein Klick lädt eine Zeile.</translation>
    </message>
    <message>
        <source>The rows that can be flipped. Click a line to load it.</source>
        <translation>Die Zeilen, die sich kippen lassen. Ein Klick lädt eine Zeile.</translation>
    </message>
    <message>
        <source>These are the first %L1; the command line lists all.</source>
        <translation>Dies sind die ersten %L1; die Kommandozeile nennt alle.</translation>
    </message>
    <message>
        <source>any of them, also together</source>
        <translation>beliebige davon, auch zusammen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel the check</source>
        <translation>Prüfung abbrechen</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableDialog</name>
    <message>
        <source>Notes on the table</source>
        <translation>Hinweise zur Tabelle</translation>
    </message>
    <message>
        <source>Share of the work done</source>
        <translation>Erledigter Anteil der Arbeit</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableEditor</name>
    <message>
        <source>Ta&amp;ble</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the Table with &amp;Headings</source>
        <translation>&amp;Tabelle mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Set to &amp;Zero</source>
        <translation>Auf n&amp;ull setzen</translation>
    </message>
    <message>
        <source>Co&amp;mplement</source>
        <translation>E&amp;rgänzen</translation>
    </message>
    <message>
        <source>Set the selected entry to what the rest of its row leaves of 1 (=)</source>
        <translation>Den ausgewählten Eintrag so setzen, dass er seine Zeile zu 1 ergänzt (=)</translation>
    </message>
    <message>
        <source>&amp;Normalise</source>
        <translation>&amp;Normieren</translation>
    </message>
    <message>
        <source>Scale the selected rows so that they sum to 1 (N)</source>
        <translation>Die ausgewählten Zeilen auf die Summe 1 skalieren (N)</translation>
    </message>
    <message>
        <source>Normalise &amp;All</source>
        <translation>&amp;Alle normieren</translation>
    </message>
    <message>
        <source>Scale every marked row so that it sums to 1 (Shift+N)</source>
        <translation>Alle markierten Zeilen auf die Summe 1 skalieren (Umschalt+N)</translation>
    </message>
    <message>
        <source>&amp;Go to the Next Marked Row</source>
        <translation>&amp;Zur nächsten markierten Zeile</translation>
    </message>
    <message>
        <source>Go to the next row that does not sum to 1 (G)</source>
        <translation>Zur nächsten Zeile gehen, deren Summe nicht 1 ist (G)</translation>
    </message>
    <message>
        <source>Table tools</source>
        <translation>Tabellenwerkzeuge</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) not summing to 1</source>
        <translation>
            <numerusform>%n Zeile mit Summe ≠ 1</numerusform>
            <numerusform>%n Zeilen mit Summe ≠ 1</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Fill In from Causes…</source>
        <translation>Aus Ursachen aus&amp;füllen…</translation>
    </message>
    <message>
        <source>Type one number for each cause, and get the whole table (noisy-OR or noisy-MAX)</source>
        <translation>Eine Zahl je Ursache eingeben und die ganze Tabelle erhalten (Noisy-OR oder Noisy-MAX)</translation>
    </message>
    <message>
        <source>Fill In from Causes</source>
        <translation>Aus Ursachen ausfüllen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableFiles</name>
    <message>
        <source>Tables of cases</source>
        <translation>Falltabellen</translation>
    </message>
    <message>
        <source>Learn from a Table</source>
        <translation>Aus Tabelle lernen</translation>
    </message>
    <message>
        <source>Fit to a Table</source>
        <translation>An Tabelle anpassen</translation>
    </message>
    <message>
        <source>The network has changed meanwhile. Please fit it again.</source>
        <translation>Das Netz wurde inzwischen geändert. Bitte passen Sie es erneut an.</translation>
    </message>
    <message>
        <source>Fitted the network to %1.</source>
        <translation>Das Netz wurde an %1 angepasst.</translation>
    </message>
    <message>
        <source>Expect %1 right on new cases. It has learned from these rows, so they may score higher.</source>
        <translation>Bei neuen Fällen ist eine Genauigkeit von %1 zu erwarten. Aus diesen Zeilen wurde gelernt, daher können sie besser abschneiden.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TableKeys</name>
    <message>
        <source>Sort by This Column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TermsTable</name>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>May move</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Set the Cost of a Change</source>
        <translation>Kosten einer Änderung festlegen</translation>
    </message>
    <message>
        <source>Set How a Feature May Change</source>
        <translation>Erlaubte Änderung eines Merkmals festlegen</translation>
    </message>
    <message>
        <source>either way</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>only up</source>
        <translation>nur aufwärts</translation>
    </message>
    <message>
        <source>only down</source>
        <translation>nur abwärts</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>gar nicht</translation>
    </message>
    <message>
        <source>How each feature may change</source>
        <translation>Wie sich jedes Merkmal ändern darf</translation>
    </message>
    <message>
        <source>Space locks a feature, chooses its direction or edits its cost.</source>
        <translation>Die Leertaste sperrt ein Merkmal, wählt seine Richtung oder bearbeitet seine Kosten.</translation>
    </message>
    <message>
        <source>Either Way</source>
        <translation>In beide Richtungen</translation>
    </message>
    <message>
        <source>Only Up, Towards %1</source>
        <translation>Nur aufwärts, Richtung %1</translation>
    </message>
    <message>
        <source>Only Down, Towards %1</source>
        <translation>Nur abwärts, Richtung %1</translation>
    </message>
    <message>
        <source>Not at All</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>Click to change it.</source>
        <translation>Zum Ändern klicken.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TestTable</name>
    <message>
        <source>The unobserved features, the most worth observing first</source>
        <translation>Die unbeobachteten Merkmale, die lohnendsten zuerst</translation>
    </message>
    <message>
        <source>Space edits the cost of a test.</source>
        <translation>Die Leertaste bearbeitet die Kosten eines Tests.</translation>
    </message>
    <message>
        <source>Observe next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>Chance of a change</source>
        <translation>Wechselchance</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>How much the result tells about the class, in bits.</source>
        <translation>Wie viel das Ergebnis über die Klasse verrät, in Bit.</translation>
    </message>
    <message>
        <source>The probability that this result alone changes the decision.</source>
        <translation>Die Wahrscheinlichkeit, dass dieses Ergebnis allein die Entscheidung ändert.</translation>
    </message>
    <message>
        <source>Tests are ranked by information divided by cost.</source>
        <translation>Die Tests sind nach Information geteilt durch Kosten geordnet.</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>Set the Cost of a Test</source>
        <translation>Kosten eines Tests festlegen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Text</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage, such as 12.5%</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ThresholdPanel</name>
    <message>
        <source>Size of the diagram against the threshold</source>
        <translation>Größe des Diagramms in Abhängigkeit vom Schwellenwert</translation>
    </message>
    <message>
        <source>Positive share and accuracy against the threshold</source>
        <translation>Positiver Anteil und Genauigkeit in Abhängigkeit vom Schwellenwert</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Help to choose the threshold</source>
        <translation>Hilfe bei der Wahl des Schwellenwerts</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>False positives (%)</source>
        <translation>Falsch Positive (%)</translation>
    </message>
    <message>
        <source>True positives (%)</source>
        <translation>Richtig Positive (%)</translation>
    </message>
    <message>
        <source>Change the Threshold</source>
        <translation>Schwellenwert ändern</translation>
    </message>
    <message>
        <source>This classifier takes the most probable class, so it has no threshold to choose.</source>
        <translation>Dieser Klassifikator wählt die wahrscheinlichste Klasse, daher gibt es keinen Schwellenwert zu wählen.</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Some thresholds would take too long to compile.</source>
        <translation>Bei manchen Schwellenwerten würde das Kompilieren zu lange dauern.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Positive instances</source>
        <translation>Positive Instanzen</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>ROC curve, area %1</source>
        <translation>ROC-Kurve, Fläche %1</translation>
    </message>
    <message>
        <source>Most Accurate: %1</source>
        <translation>Am genauesten: %1</translation>
    </message>
    <message>
        <source>Set the threshold that gets the most of these cases right: %1. New cases may fare worse.</source>
        <translation>Den Schwellenwert setzen, der die meisten dieser Fälle richtig klassifiziert: %1. Bei neuen Fällen kann das Ergebnis schlechter sein.</translation>
    </message>
    <message>
        <source>Size of the diagram</source>
        <translation>Größe des Diagramms</translation>
    </message>
    <message>
        <source>The threshold is %1.</source>
        <translation>Der Schwellenwert ist %1.</translation>
    </message>
    <message>
        <source>Nodes at %1: %L2. Over all thresholds: from %L3 to %L4.</source>
        <translation>Knoten bei %1: %L2. Über alle Schwellenwerte: von %L3 bis %L4.</translation>
    </message>
    <message>
        <source>At %1, %2 of the instances are positive.</source>
        <translation>Bei %1 sind %2 der Instanzen positiv.</translation>
    </message>
    <message>
        <source>The accuracy is %1.</source>
        <translation>Die Genauigkeit beträgt %1.</translation>
    </message>
    <message>
        <source>It gives %1 true and %2 false positives. The area under the curve is %3. Left and Right move along the curve.</source>
        <translation>Er ergibt %1 richtig und %2 falsch Positive. Die Fläche unter der Kurve ist %3. Links und Rechts gehen die Kurve entlang.</translation>
    </message>
    <message>
        <source>Left and Right change the threshold.</source>
        <translation>Links und Rechts ändern den Schwellenwert.</translation>
    </message>
    <message>
        <source>By Costs…</source>
        <translation>Nach Kosten…</translation>
    </message>
    <message>
        <source>Choose the threshold by what the two errors cost.</source>
        <translation>Den Schwellenwert danach wählen, was die beiden Fehler kosten.</translation>
    </message>
    <message>
        <source>Click a plot to set it. The positive class is “%1”.</source>
        <translation>Ein Klick in eine Grafik setzt ihn. Die positive Klasse ist „%1“.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ThresholdSlider</name>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Threshold as a number</source>
        <translation>Schwellenwert als Zahl</translation>
    </message>
    <message>
        <source>Change the Threshold</source>
        <translation>Schwellenwert ändern</translation>
    </message>
    <message>
        <source>The decision is “%1” when its posterior is at least this.</source>
        <translation>Die Entscheidung lautet „%1“, wenn die zugehörige A-posteriori-Wahrscheinlichkeit mindestens so groß ist.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TitleEdit</name>
    <message>
        <source>Name of the variable</source>
        <translation>Name der Variablen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ToolBar</name>
    <message>
        <source>No instance changed class</source>
        <translation>Kein Klassenwechsel</translation>
    </message>
    <message>
        <source>1 instance changed class</source>
        <translation>1 Instanz umklassifiziert</translation>
    </message>
    <message>
        <source>%1 instances changed class</source>
        <translation>%1 Instanzen umklassifiziert</translation>
    </message>
    <message>
        <source>Progress of the compile</source>
        <translation>Fortschritt des Kompilierens</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Stop this work</source>
        <translation>Diese Berechnung abbrechen</translation>
    </message>
    <message>
        <source>Turn the classifier into a decision diagram (F5)</source>
        <translation>Den Klassifikator in ein Entscheidungsdiagramm umwandeln (F5)</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TornadoView</name>
    <message>
        <source>Tornado chart</source>
        <translation>Tornadodiagramm</translation>
    </message>
    <message>
        <source>How far each entry moves</source>
        <translation>Wie weit jeder Eintrag variiert wird</translation>
    </message>
    <message>
        <source>by %1 either way</source>
        <translation>um ±%1</translation>
    </message>
    <message>
        <source>all the way from 0 to 1</source>
        <translation>von 0 bis 1</translation>
    </message>
    <message>
        <source>Move each entry</source>
        <translation>Jeden Eintrag variieren</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Posterior, entry lowered</source>
        <translation>A posteriori, Eintrag gesenkt</translation>
    </message>
    <message>
        <source>Posterior, entry raised</source>
        <translation>A posteriori, Eintrag erhöht</translation>
    </message>
    <message>
        <source>No single entry has an effect. Choose another target or other evidence.</source>
        <translation>Kein einzelner Eintrag hat eine Wirkung. Wählen Sie ein anderes Ziel oder andere Evidenz.</translation>
    </message>
    <message>
        <source>Posterior of %1</source>
        <translation>A-posteriori-Wahrsch. von %1</translation>
    </message>
    <message>
        <source>Entry lowered</source>
        <translation>Eintrag gesenkt</translation>
    </message>
    <message>
        <source>Entry raised</source>
        <translation>Eintrag erhöht</translation>
    </message>
    <message>
        <source>Bar %L1 of %L2: %3. The posterior is %4 with the entry lowered and %5 with it raised. Up and Down select a bar.</source>
        <translation>Balken %L1 von %L2: %3. Die A-posteriori-Wahrscheinlichkeit ist %4 bei gesenktem und %5 bei erhöhtem Eintrag. Auf und Ab wählen einen Balken.</translation>
    </message>
    <message>
        <source>The widest swings (tornado chart)</source>
        <translation>Die größten Ausschläge (Tornadodiagramm)</translation>
    </message>
    <message>
        <source>At the right is each entry’s sensitivity, with ⚑ above 1.</source>
        <translation>Rechts steht die Sensitivität jedes Eintrags; ⚑ heißt über 1.</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TracedRun</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>The run goes on, but only its first %L1 steps are kept. Use fewer features to see it end.</source>
        <translation>Der Lauf geht weiter, aber nur seine ersten %L1 Schritte sind aufgezeichnet. Mit weniger Merkmalen sehen Sie sein Ende.</translation>
    </message>
    <message>
        <source>The diagram begins with its sinks. The features will be taken in block order, from the top down.</source>
        <translation>Das Diagramm beginnt mit seinen Senken. Die Merkmale kommen in Blockreihenfolge an die Reihe, von oben nach unten.</translation>
    </message>
    <message>
        <source>Add %1 to u.</source>
        <translation>%1 kommt zu u hinzu.</translation>
    </message>
    <message>
        <source>These states are impossible together, so nothing below them needs to be compiled.</source>
        <translation>Diese Zustände sind zusammen unmöglich, daher muss darunter nichts kompiliert werden.</translation>
    </message>
    <message>
        <source>No feature is left. This instance is decided as %1.</source>
        <translation>Es ist kein Merkmal mehr übrig. Diese Instanz erhält die Entscheidung %1.</translation>
    </message>
    <message>
        <source>Hit: γ = %1 lies in %2. So this subclassifier decides like an earlier one: reuse %3.</source>
        <translation>Treffer: γ = %1 liegt in %2. Dieser Teilklassifikator entscheidet also wie ein früherer: %3 wird wiederverwendet.</translation>
    </message>
    <message>
        <source>Miss: no cached interval holds γ = %1, so this subclassifier has to be compiled.</source>
        <translation>Kein Treffer: Kein Intervall im Cache enthält γ = %1, daher muss dieser Teilklassifikator kompiliert werden.</translation>
    </message>
    <message>
        <source>Every state of %1 has its result. Join them in a new node, number %2.</source>
        <translation>Jeder Zustand von %1 hat sein Ergebnis. Sie werden in einem neuen Knoten vereint, Nummer %2.</translation>
    </message>
    <message>
        <source>Every state of %1 has its result. They are the children of %2, so no new node is needed.</source>
        <translation>Jeder Zustand von %1 hat sein Ergebnis. Es sind die Kinder von %2, daher ist kein neuer Knoten nötig.</translation>
    </message>
    <message>
        <source>Every state of %1 leads to %2, so there is nothing to test.</source>
        <translation>Jeder Zustand von %1 führt zu %2, daher gibt es nichts zu testen.</translation>
    </message>
    <message>
        <source>This subclassifier is done. Cache %1 for every γ in %2.</source>
        <translation>Dieser Teilklassifikator ist fertig. %1 kommt für jedes γ in %2 in den Cache.</translation>
    </message>
    <message numerus="yes">
        <source>Done. The diagram has %n node(s), and decides every instance as the classifier does.</source>
        <translation>
            <numerusform>Fertig. Das Diagramm hat %n Knoten und entscheidet jede Instanz wie der Klassifikator.</numerusform>
            <numerusform>Fertig. Das Diagramm hat %n Knoten und entscheidet jede Instanz wie der Klassifikator.</numerusform>
        </translation>
    </message>
    <message>
        <source>u ends block %L1, and leaves a subclassifier.</source>
        <translation>u beendet Block %L1 und lässt einen Teilklassifikator übrig.</translation>
    </message>
    <message>
        <source>Intervals need two decisions and an H with two states, so there is no cache here.</source>
        <translation>Intervalle setzen zwei Entscheidungen und ein H mit zwei Zuständen voraus, daher gibt es hier keinen Cache.</translation>
    </message>
    <message>
        <source>Its coefficient is γ = %1. Is an equivalent one in the cache?</source>
        <translation>Sein Koeffizient ist γ = %1. Liegt ein äquivalenter im Cache?</translation>
    </message>
    <message>
        <source>Its decision is the same in every state of H, so it needs no γ.</source>
        <translation>Seine Entscheidung ist in jedem Zustand von H dieselbe, daher braucht er kein γ.</translation>
    </message>
    <message>
        <source>H is %1. There is no γ.</source>
        <translation>H ist %1. Es gibt kein γ.</translation>
    </message>
    <message>
        <source>H is %1. γ = %2, and the sign is “%3”.</source>
        <translation>H ist %1. γ = %2, und das Vorzeichen ist „%3“.</translation>
    </message>
    <message>
        <source>Cache hits: %L1. Sinks reached: %L2. A decision tree would have %3 of its %4 leaves by now.</source>
        <translation>Treffer im Cache: %L1. Erreichte Senken: %L2. Ein Entscheidungsbaum hätte jetzt %3 seiner %4 Blätter.</translation>
    </message>
    <message>
        <source>Hit: an earlier subclassifier here always gave this decision too. Reuse %1.</source>
        <translation>Treffer: Auch ein früherer Teilklassifikator an dieser Stelle gab immer diese Entscheidung. %1 wird wiederverwendet.</translation>
    </message>
    <message>
        <source>Miss: no earlier subclassifier here always gave this decision, so it has to be compiled.</source>
        <translation>Kein Treffer: Kein früherer Teilklassifikator an dieser Stelle gab immer diese Entscheidung, daher muss dieser kompiliert werden.</translation>
    </message>
    <message>
        <source>This subclassifier is done. Cache %1 for all others here that always give this decision.</source>
        <translation>Dieser Teilklassifikator ist fertig. %1 kommt in den Cache, für alle anderen an dieser Stelle, die immer diese Entscheidung geben.</translation>
    </message>
    <message>
        <source>Within the first block, this is still the whole classifier.</source>
        <translation>Im ersten Block ist dies noch der ganze Klassifikator.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::TuningView</name>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Posterior to reach</source>
        <translation>Zu erreichende A-posteriori-Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Changes that reach the goal</source>
        <translation>Änderungen, die die Vorgabe erfüllen</translation>
    </message>
    <message>
        <source>Change the decision</source>
        <translation>Entscheidung ändern</translation>
    </message>
    <message>
        <source>Make the posterior at least</source>
        <translation>A posteriori mindestens</translation>
    </message>
    <message>
        <source>Make the posterior at most</source>
        <translation>A posteriori höchstens</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>The decision becomes %1.</source>
        <translation>Die Entscheidung wird zu %1.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Single changes that reach the goal, smallest first: %1 of %2. Select one to preview it.</source>
        <translation>Einzeländerungen, die die Vorgabe erfüllen, die kleinsten zuerst: %1 von %2. Wählen Sie eine für die Vorschau.</translation>
    </message>
    <message>
        <source>The posterior meets this goal already.</source>
        <translation>Die A-posteriori-Wahrscheinlichkeit erfüllt diese Vorgabe bereits.</translation>
    </message>
    <message>
        <source>No change of a single entry reaches this goal.</source>
        <translation>Keine Änderung eines einzelnen Eintrags erfüllt diese Vorgabe.</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>%1 anpassen</translation>
    </message>
    <message>
        <source>The size of the change in the entry’s log-odds</source>
        <translation>Die Größe der Änderung in den Log-Odds des Eintrags</translation>
    </message>
    <message>
        <source>Changes that reach a goal (tuning)</source>
        <translation>Änderungen, die eine Vorgabe erfüllen (Tuning)</translation>
    </message>
    <message>
        <source>Size
(log-odds)</source>
        <translation>Größe
(Log-Odds)</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::ValueView</name>
    <message>
        <source>The terms under the surface</source>
        <translation>Die Größen unter der Fläche</translation>
    </message>
    <message>
        <source>The sensitivity value as a surface</source>
        <translation>Der Sensitivitätswert als Fläche</translation>
    </message>
    <message>
        <source>Over x₀ and q, with p on its slider</source>
        <translation>Über x₀ und q, p per Regler</translation>
    </message>
    <message>
        <source>Over x₀ and p, with q on its slider</source>
        <translation>Über x₀ und p, q per Regler</translation>
    </message>
    <message>
        <source>How high it is</source>
        <translation>Wie hoch sie ist</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariableFinder</name>
    <message>
        <source>Find a variable</source>
        <translation>Variable suchen</translation>
    </message>
    <message>
        <source>No variable matches “%1”.</source>
        <translation>Keine Variable passt zu „%1“.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariableForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>What files, tables of cases and the command line call the variable</source>
        <translation>So heißt die Variable in Dateien, Falltabellen und auf der Kommandozeile</translation>
    </message>
    <message>
        <source>Shown instead of the name</source>
        <translation>Wird statt des Namens angezeigt</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Label:</source>
        <translation>Beschriftung:</translation>
    </message>
    <message>
        <source>States:</source>
        <translation>Zustände:</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Variable umbenennen</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Beschriftung ändern</translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation>Zustand umbenennen</translation>
    </message>
    <message>
        <source>Double-click a state, or just type, to rename it</source>
        <translation>Zum Umbenennen auf einen Zustand doppelklicken oder einfach tippen</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Remove State</source>
        <translation>Zustand entfernen</translation>
    </message>
    <message>
        <source>Move State Up</source>
        <translation>Zustand nach oben</translation>
    </message>
    <message>
        <source>Move State Down</source>
        <translation>Zustand nach unten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) about the removed state went with it.</source>
        <translation>
            <numerusform>%n Regel zum entfernten Zustand wurde ebenfalls entfernt.</numerusform>
            <numerusform>%n Regeln zum entfernten Zustand wurden ebenfalls entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The states are no longer intervals, so tables of cases must now name them.</source>
        <translation>Die Zustände sind keine Intervalle mehr, daher müssen Falltabellen sie nun beim Namen nennen.</translation>
    </message>
    <message>
        <source>state%1</source>
        <comment>a new state&apos;s name</comment>
        <translation>Zustand%1</translation>
    </message>
    <message>
        <source>Move State</source>
        <translation>Zustand verschieben</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariablePanel</name>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Select a variable to edit its name, its states and its table.</source>
        <translation>Wählen Sie eine Variable aus, um ihren Namen, ihre Zustände und ihre Tabelle zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VariationView</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Apply the preview</source>
        <translation>Vorschau anwenden</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard the preview</source>
        <translation>Vorschau verwerfen</translation>
    </message>
    <message>
        <source>Here the evidence is impossible, so there is no posterior and no decision.</source>
        <translation>Hier ist die Evidenz unmöglich, daher gibt es weder A-posteriori-Wahrscheinlichkeit noch Entscheidung.</translation>
    </message>
    <message>
        <source>Drag to preview a change.</source>
        <translation>Ziehen zeigt eine Änderung als Vorschau.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change Two Entries</source>
        <translation>Zwei Einträge ändern</translation>
    </message>
    <message>
        <source>Preview: probability %1; the decision stays %2.</source>
        <translation>Vorschau: Wahrscheinlichkeit %1; die Entscheidung bleibt %2.</translation>
    </message>
    <message>
        <source>Preview: probability %1; the decision changes to %2.</source>
        <translation>Vorschau: Wahrscheinlichkeit %1; die Entscheidung wechselt zu %2.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VerdictLine</name>
    <message>
        <source>Exact probabilities would take too long. These come from %1 samples, with a margin for 95% confidence.</source>
        <translation>Exakte Wahrscheinlichkeiten würden zu lange dauern. Diese stammen aus einer Stichprobe vom Umfang %1, mit einer Fehlerspanne für 95&#xa0;% Konfidenz.</translation>
    </message>
    <message>
        <source>Show Counterexample</source>
        <translation>Gegenbeispiel zeigen</translation>
    </message>
    <message>
        <source>Show counterexample</source>
        <translation>Gegenbeispiel zeigen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::VerifyWorkspace</name>
    <message>
        <source>Kinds of check</source>
        <translation>Arten von Prüfungen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WeightChart</name>
    <message>
        <source>%1 has the weight %2. Without it the probability would be %3.</source>
        <translation>%1 hat das Gewicht %2. Ohne diesen Befund wäre die Wahrscheinlichkeit %3.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WhyPanel</name>
    <message>
        <source>The weight of each finding</source>
        <translation>Das Gewicht jedes Befunds</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Probable reason</source>
        <translation>Wahrscheinlicher Grund</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>a sufficient reason, widened</source>
        <translation>ein hinreichender Grund, erweitert</translation>
    </message>
    <message>
        <source>Weight of each finding</source>
        <translation>Gewicht jedes Befunds</translation>
    </message>
    <message>
        <source>◂ against · for ▸</source>
        <translation>◂ dagegen · dafür ▸</translation>
    </message>
    <message>
        <source>Weighing the findings…</source>
        <translation>Befunde werden gewichtet…</translation>
    </message>
    <message>
        <source>This instance is impossible, so it has no decision to explain. Change a state.</source>
        <translation>Diese Instanz ist unmöglich, daher gibt es keine Entscheidung zu erklären. Ändern Sie einen Zustand.</translation>
    </message>
    <message>
        <source>Nothing is observed yet. Choose states on the left, or begin with a typical case.</source>
        <translation>Noch ist nichts beobachtet. Wählen Sie links Zustände oder beginnen Sie mit einem typischen Fall.</translation>
    </message>
    <message>
        <source>Fill In Typical States</source>
        <translation>Typische Zustände einsetzen</translation>
    </message>
    <message>
        <source>Line %1 of %2.</source>
        <translation>Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>Its true class is “%1”.</source>
        <translation>Die wahre Klasse ist „%1“.</translation>
    </message>
    <message>
        <source>Observed so far: %1 of %2 features.</source>
        <translation>Bisher beobachtet: %1 von %2 Merkmalen.</translation>
    </message>
    <message>
        <source>“%1” is decided from a probability of %2.</source>
        <translation>Für „%1“ wird ab einer Wahrscheinlichkeit von %2 entschieden.</translation>
    </message>
    <message>
        <source>None: no choice of these findings reaches this confidence.</source>
        <translation>Keiner: Keine Auswahl dieser Befunde erreicht diese Sicherheit.</translation>
    </message>
    <message>
        <source>No choice of these findings was found that reaches this confidence.</source>
        <translation>Es wurde keine Auswahl dieser Befunde gefunden, die diese Sicherheit erreicht.</translation>
    </message>
    <message>
        <source>It is not known whether the unobserved features can change the decision.</source>
        <translation>Ob die unbeobachteten Merkmale die Entscheidung ändern können, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Proven, and none is shorter.</source>
        <translation>Bewiesen, und keine ist kürzer.</translation>
    </message>
    <message>
        <source>Proven, though a shorter one may exist.</source>
        <translation>Bewiesen, doch es kann eine kürzere geben.</translation>
    </message>
    <message>
        <source>Proven, though it may have features to spare.</source>
        <translation>Bewiesen, doch sie enthält vielleicht entbehrliche Merkmale.</translation>
    </message>
    <message>
        <source>Still searching…</source>
        <translation>Die Suche läuft noch…</translation>
    </message>
    <message>
        <source>Show Only the Strongest</source>
        <translation>Nur die stärksten zeigen</translation>
    </message>
    <message>
        <source>Show All %L1 Findings</source>
        <translation>Alle %L1 Befunde zeigen</translation>
    </message>
    <message>
        <source>It may have findings to spare.</source>
        <translation>Vielleicht sind Befunde darin entbehrlich.</translation>
    </message>
    <message>
        <source>None yet: the unobserved features can still change the decision. The Next Test tab tells which to observe first.</source>
        <translation>Noch keine: Die unbeobachteten Merkmale können die Entscheidung noch ändern. Der Reiter „Nächster Test“ sagt, welches Sie zuerst beobachten sollten.</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WishRow</name>
    <message>
        <source>Which reasons to list</source>
        <translation>Welche Gründe aufgeführt werden</translation>
    </message>
    <message>
        <source>The feature to avoid or to use</source>
        <translation>Das Merkmal, das gemieden oder verwendet werden soll</translation>
    </message>
    <message>
        <source>All reasons</source>
        <translation>Alle Gründe</translation>
    </message>
    <message>
        <source>Reasons that avoid</source>
        <translation>Gründe ohne</translation>
    </message>
    <message>
        <source>Reasons that use</source>
        <translation>Gründe mit</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WitnessPanel</name>
    <message>
        <source>The feature to do without</source>
        <translation>Das Merkmal, auf das verzichtet wird</translation>
    </message>
    <message>
        <source>Go to This Case</source>
        <translation>Zu diesem Fall</translation>
    </message>
    <message>
        <source>Why a feature is needed</source>
        <translation>Warum ein Merkmal nötig ist</translation>
    </message>
    <message>
        <source>Makes it the instance. Back returns to this one.</source>
        <translation>Macht ihn zur Instanz. „Zurück“ führt wieder zu dieser.</translation>
    </message>
    <message>
        <source>Why is it needed?</source>
        <translation>Warum ist es nötig?</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>It is not: the rest of this reason guarantees the decision too.</source>
        <translation>Es ist nicht nötig: Auch der Rest dieses Grundes garantiert die Entscheidung.</translation>
    </message>
    <message>
        <source>No case that goes the other way was found, but none was ruled out either.</source>
        <translation>Ein Fall, der anders ausgeht, wurde weder gefunden noch ausgeschlossen.</translation>
    </message>
    <message>
        <source>Without it, here is a case that goes the other way. %1</source>
        <translation>Sonst ließe der Grund diesen Fall zu, der anders ausgeht. %1</translation>
    </message>
    <message>
        <source>Choose a feature of the guarantee</source>
        <translation>Ein Merkmal der Garantie wählen</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::Wording</name>
    <message>
        <source>%1 and %2</source>
        <extracomment>Joins the last two clauses of a list, such as &quot;A is x, B is y&quot; and &quot;C is z&quot;</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the clauses of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>The decision is “%1” whatever the features are.</source>
        <translation>Die Entscheidung lautet „%1“, unabhängig von den Merkmalen.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>after &apos;whenever&apos;</comment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>The decision is “%1” whenever %2.</source>
        <translation>Die Entscheidung lautet immer „%1“, wenn gilt: %2.</translation>
    </message>
    <message>
        <source>The decision stays “%1” even with every feature at its baseline.</source>
        <translation>Die Entscheidung bleibt „%1“, selbst wenn jedes Merkmal im Basiszustand ist.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>after &apos;if&apos;</comment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>The decision stays “%1” if %2, with all else at its baseline.</source>
        <translation>Die Entscheidung bleibt „%1“, wenn alles im Basiszustand ist, bis auf dies: %2.</translation>
    </message>
    <message>
        <source>If %1, the decision would be “%2”.</source>
        <translation>Wenn %1, würde die Entscheidung „%2“ lauten.</translation>
    </message>
    <message>
        <source>If %1, the decision could be “%2”.</source>
        <translation>Wenn %1, könnte die Entscheidung „%2“ lauten.</translation>
    </message>
    <message>
        <source>%1 were %2</source>
        <translation>%1 gleich %2 wäre</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>%1 is %2 (%3)</source>
        <extracomment>The class, its state and the posterior</extracomment>
        <translation>%1 ist %2 (%3)</translation>
    </message>
    <message>
        <source>%1 more findings hold</source>
        <translation>%1 weitere Befunde gelten</translation>
    </message>
    <message>
        <source>%1 more features changed</source>
        <translation>%1 weitere Merkmale anders wären</translation>
    </message>
    <message>
        <source>No finding is needed: %1 of all cases get this decision.</source>
        <translation>Kein Befund ist nötig: %1 aller Fälle erhalten diese Entscheidung.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>in a list of findings</comment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>This finding alone leads to this decision %1 of the time: %2.</source>
        <translation>Dieser Befund allein führt in %1 der Fälle zu dieser Entscheidung: %2.</translation>
    </message>
    <message>
        <source>These %1 findings alone lead to this decision %2 of the time: %3.</source>
        <translation>Diese %1 Befunde allein führen in %2 der Fälle zu dieser Entscheidung: %3.</translation>
    </message>
    <message>
        <source>over %L1%</source>
        <translation>über %L1 %</translation>
    </message>
</context>
<context>
    <name>oddscope::ui::WorkspaceStack</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>See and edit the network and its tables</source>
        <translation>Das Netz und seine Tabellen ansehen und bearbeiten</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Follow an instance through the diagram, and see why it is decided so</source>
        <translation>Eine Instanz durch das Diagramm verfolgen und sehen, warum so entschieden wird</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check what holds for all instances</source>
        <translation>Prüfen, was für alle Instanzen gilt</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>See how a posterior depends on the numbers in the tables</source>
        <translation>Sehen, wie eine A-posteriori-Wahrscheinlichkeit von den Zahlen in den Tabellen abhängt</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Classify a table of cases, and choose a threshold</source>
        <translation>Eine Falltabelle klassifizieren und einen Schwellenwert wählen</translation>
    </message>
    <message>
        <source>Go to the %1 workspace to export this</source>
        <translation>Zum Exportieren in den Arbeitsbereich „%1“ wechseln</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Follow the 2019 paper’s algorithm step by step</source>
        <translation>Dem Algorithmus des Artikels von 2019 Schritt für Schritt folgen</translation>
    </message>
</context>
</TS>
