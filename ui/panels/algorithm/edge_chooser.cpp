#include "ui/panels/algorithm/edge_chooser.h"

#include "ui/common/link_table.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/algorithm/block_words.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace oddscope::ui {

EdgeChooser::EdgeChooser(BlockStudy& study, const QWidget& page)
    : study_(study),
      edges_(named(new QComboBox, (page.objectName().toUtf8() + "Edge").constData(), tr("Which subclassifier"))),
      table_(new LinkTable((page.objectName().toUtf8() + "Known").constData(), tr("The states u"))),
      hint_(hintLabel()) {
    edges_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(edges_);
    column->addWidget(table_, 1);
    column->addWidget(hint_);
    connect(edges_, &QComboBox::activated, this, [&study](int block) { study.setBlock(block); });
}

void EdgeChooser::showBlocks(const BlockOrder& blocks) {
    Document& document = study_.document();
    const BlockWords words(*document.project());
    block_ = static_cast<std::size_t>(study_.blockAmong(blocks));
    QStringList edges{tr("The whole classifier")};
    for (std::size_t block = 1; block < blocks.size(); ++block) {
        edges << tr("After block %L1: H is %2").arg(block).arg(words.variables(blocks[block].splitters));
    }
    if (std::exchange(listed_, edges) != edges) { // filling it anew would disturb an open list
        edges_->clear();
        edges_->addItems(edges);
    }
    edges_->setCurrentIndex(static_cast<int>(block_));

    const Instance instance = document.subject().instance();
    const auto revision = [&document] { return document.revision(Change::Structure | Change::Classifier); };
    bool assumed = false;
    known_.assign(instance.size(), unobserved);
    table_->setColumns({tr("Known (u)"), tr("State")}, 0);
    for (const int feature : featureOrder({blocks.begin(), blocks.begin() + static_cast<std::ptrdiff_t>(block_)})) {
        const bool open = instance[feature] == unobserved;
        assumed = assumed || open;
        known_[feature] = open ? 0 : instance[feature];
        const int variable = document.classifier().features[feature];
        const int next = (known_[feature] + 1) % document.network()[variable].stateCount();
        table_->setLink(table_->addRow({words.feature(feature)}), 1,
                        words.state(feature, known_[feature]) + (open ? " *" : ""), [=, this, shown = revision()] {
                            if (revision() == shown) {
                                study_.setCoefficient(std::nullopt);
                                study_.document().subject().observe(variable, next);
                            }
                        });
    }
    table_->fitHeight(5);
    table_->setVisible(block_ > 0);
    hint_->setVisible(block_ > 0);
    hint_->setText(assumed ? tr("Click a state to change it. * Not observed, so the first state stands in.")
                           : tr("Click a state to change it."));
}

} // namespace oddscope::ui
