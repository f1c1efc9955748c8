#include "ui/panels/algorithm/subclassifier_page.h"

#include "ui/common/link_table.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/block_words.h"
#include "ui/panels/algorithm/edge_chooser.h"

#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {

SubclassifierPage::SubclassifierPage(BlockStudy& study, QWidget* network)
    : AlgorithmPage(study, "subclassifier", tr("Subclassifier"), Change::Evidence),
      chooser_(new EdgeChooser(study, *this)), heading_(headingLabel(tr("The tables that depend on u"))),
      tables_(new LinkTable("subclassifierTables", tr("Tables of the subclassifier"))),
      note_(named(plainLabel(), "subclassifierNote", {})) {
    setHelpTopic(this, "algorithm#subclassifier");
    auto* left = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{chooser_, heading_, tables_, note_}) {
        left->addWidget(part);
    }
    left->addStretch(1);
    auto* halves = new QHBoxLayout;
    halves->addWidget(sideColumn(left), 2);
    halves->addWidget(network, 3);
    setContent(halves);
}

void SubclassifierPage::refresh(Changes /*changes*/) {
    const BlockedPtr blocked = requireBlocked();
    if (!blocked) {
        return;
    }
    const Network& network = blocked->network();
    const Classifier& classifier = blocked->classifier();
    const BlockOrder& blocks = blocked->chain.blocks;
    chooser_->showBlocks(blocks);
    const std::size_t block = chooser_->block();
    const BlockWords words(*blocked->project);
    const Subclassifier found = subclassifierTablesAt(network, classifier, blocked->chain, block, chooser_->known());
    SubclassifierShape shape = subclassifierShape(network, classifier, blocks, block);
    words.fillTables(*tables_, blocks[block], found);
    heading_->setVisible(found.possible);
    tables_->setVisible(found.possible);

    const QString removed = tr("%n variable(s) can be removed, and the rest is the same for every u.", nullptr,
                               static_cast<int>(std::ranges::count(shape.kept, false)));
    if (!found.possible) {
        note_->setText(tr("These states are impossible together, so there is no subclassifier."));
    } else if (block == 0) {
        note_->setText(tr("Nothing is known yet, so this is the whole classifier."));
    } else if (shape.newArcs.empty()) {
        note_->setText(tr("The class itself splits the features, so u only gives it a new prior.") + u' ' + removed);
    } else {
        note_->setText(tr("The class gets a new prior and becomes the only parent of %1, which gets a new table.")
                           .arg(words.variables(blocks[block].splitters)) +
                       u' ' + removed);
    }

    Overlay overlay{
        tr("What is removed is faded, and V marks the remaining features. The bold arc joins the class to H."),
        std::vector<VariableMark>(network.size())};
    for (int feature = 0; const int state : chooser_->known()) {
        const QString badge = state == unobserved ? "V" : "= " + words.state(feature, state);
        overlay.marks[classifier.features[feature++]].badge = badge;
    }
    for (const Arc arc : shape.newArcs) {
        overlay.marks[arc.child] = {.group = 1, .emphasised = true, .badge = "H"};
    }
    emit marked({std::move(overlay), std::move(shape.kept), std::move(shape.cutArcs), std::move(shape.newArcs)});
}

} // namespace oddscope::ui
