#include "ui/panels/explain/witness_panel.h"

#include "core/explain/feature_sets.h"
#include "core/explain/partial.h"
#include "ui/common/sentences.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/explain/selected_feature.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace oddscope::ui {

WitnessPanel::WitnessPanel(Document& document, QWidget* parent)
    : Panel(document, modelChanges | Change::Evidence | Change::Highlight | Change::Selection, parent),
      answers_(Answers::of(document)), witness_([this, &document] {
          return std::tuple(Basis::of(document), document.subject().instance(), reason(), feature());
      }),
      features_(named(new QComboBox, "witnessFeature", tr("The feature to do without"))),
      visit_(named(new QPushButton(tr("Go to This Case")), "visitWitness", tr("Go to This Case"))),
      text_(named(plainLabel(), "witnessText", {})), row_(new QHBoxLayout) {
    identify(this, "witness", tr("Why a feature is needed"));
    setHelpTopic(this, "explain#why-a-feature-is-needed");
    features_->setPlaceholderText(tr("Choose a feature of the guarantee"));
    features_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    features_->setMinimumContentsLength(6);
    text_->setMinimumWidth(1); // a long name must not widen the panel
    setMinimumWidth(1);        // nor the row, which becomes a column
    visit_->setToolTip(tr("Makes it the instance. Back returns to this one."));

    auto* line = new QFrame;
    line->setFrameShape(QFrame::HLine);
    line->setFrameShadow(QFrame::Plain);
    line->setForegroundRole(QPalette::Mid);
    row_->addWidget(new QLabel(tr("Why is it needed?")));
    row_->addWidget(features_, 1);
    row_->addWidget(visit_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 6);
    layout->addWidget(line);
    layout->addLayout(row_);
    layout->addWidget(text_);

    connect(features_, &QComboBox::activated, this, [this, &document](int place) {
        if (listed_ == reason()) {
            document.pointing().selectVariables({document.classifier().features[listed_[place]]});
        }
    });
    connect(visit_, &QPushButton::clicked, this, [this, &document] {
        if (const auto lookup = witness_.current(); lookup && lookup->found) {
            document.subject().setInstance(lookup->found->instance);
        }
    });
    connect(&document, &Document::changed, this, [this] { setWelcome(welcome_); });
    setWelcome(true);
    watch(answers_);
    watch(witness_);
}

void WitnessPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    int needed = layout()->contentsMargins().left() + layout()->contentsMargins().right() - row_->spacing();
    for (int index = 0; index < row_->count(); ++index) {
        needed += row_->itemAt(index)->minimumSize().width() + row_->spacing();
    }
    row_->setDirection(width() < needed ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void WitnessPanel::setWelcome(bool welcome) {
    welcome_ = welcome;
    setHidden(!welcome || reason().empty());
}

FeatureSet WitnessPanel::reason() const {
    const Highlight& highlight = document().pointing().highlight();
    return highlight.kind == Highlight::Kind::Sufficient ? highlight.features : FeatureSet();
}

int WitnessPanel::feature() const {
    const int selected = selectedFeature(document());
    return std::ranges::count(reason(), selected) > 0 ? selected : -1;
}

void WitnessPanel::listFeatures() {
    QStringList names;
    for (const int feature : reason()) {
        names.append(document().displayNames()[document().classifier().features[feature]]);
    }
    listed_ = reason();
    if (std::exchange(names_, names) != names) {
        features_->clear();
        features_->addItems(names);
    }
    const auto place = std::ranges::find(listed_, feature());
    features_->setCurrentIndex(place == listed_.end() ? -1 : static_cast<int>(place - listed_.begin()));
}

void WitnessPanel::refresh(Changes /*changes*/) {
    listFeatures();
    const int without = feature();
    answers_.ask();
    const AnswerPtr answer = answers_.current();
    std::shared_ptr<const Lookup> lookup;
    if (without >= 0 && answer && answer->hasReasons()) {
        lookup = witness_.request([answer, kept = reason(), without](const Control& control) {
            return answer->basis.reasoner()->witness(*answer, kept, without, control);
        });
    }
    if (witness_.isDue()) {
        return;
    }
    text_->setText(lookup ? describe(*lookup) : witness_.failure() ? witness_.failure()->text : tr("Searching…"));
    text_->setVisible(without >= 0);
    visit_->setEnabled(lookup && lookup->found);
    drawBeside(lookup && lookup->found ? lookup->found->instance : Instance());
}

QString WitnessPanel::describe(const Lookup& lookup) const {
    if (!lookup.found) {
        return lookup.known ? tr("It is not: the rest of this reason guarantees the decision too.")
                            : tr("No case that goes the other way was found, but none was ruled out either.");
    }
    const Instance instance = document().subject().instance();
    FeatureSet changed = changedFeatures(withdrawing(instance, {feature()}), lookup.found->instance);
    changed.insert(changed.begin(), feature());
    constexpr std::size_t mostClauses = 5;
    const Wording wording(document().network(), document().classifier(), mostClauses);
    return tr("Without it, here is a case that goes the other way. %1")
        .arg(wording.contrastive(changed, lookup.found->instance, lookup.found->decision, isWhole(instance)).text);
}

void WitnessPanel::drawBeside(const Instance& witness) {
    if (Highlight highlight = document().pointing().highlight(); highlight.kind == Highlight::Kind::Sufficient) {
        highlight.second = witness;
        document().pointing().setHighlight(std::move(highlight));
    }
}

} // namespace oddscope::ui
