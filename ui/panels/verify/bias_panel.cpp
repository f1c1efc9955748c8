#include "ui/panels/verify/bias_panel.h"

#include "core/explain/partial.h"
#include "core/search/verify/verifier.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/verdict_line.h"

#include <QListWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {

struct BiasPanel::Result {
    Basis about;
    std::vector<int> protectedFeatures;
    PairLookup ofClassifier;
    std::optional<int> decision; ///< of the instance, if that is whole
    PairLookup ofDecision;
};

BiasPanel::BiasPanel(Document& document, ReadCases read)
    : CheckPanel(
          document, "bias", tr("Bias"),
          tr("Tick the features that must not decide. A decision is biased if changing only those can change it."),
          Change::Saved | Change::Evidence),
      features_(named(new QListWidget, "protectedFeatures", tr("Protected features"))),
      ticked_(named(plainLabel(), "protectedNames", {})),
      ofClassifier_(new VerdictLine("classifierBias", tr("Bias of the classifier"))),
      ofDecision_(new VerdictLine("decisionBias", tr("Bias of the present decision"))) {
    features_->setTextElideMode(Qt::ElideMiddle);
    controls().addWidget(features_);
    controls().addWidget(ticked_);
    results().addWidget(headingLabel(tr("The classifier")));
    results().addWidget(ofClassifier_);
    results().addSpacing(6);
    results().addWidget(headingLabel(tr("The decision on the present instance")));
    results().addWidget(ofDecision_);
    append(new TableBiasPanel(document, read));
    connect(features_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        features_->setCurrentItem(item); // Qt leaves the keyboard behind when a box is clicked
        protect(features_->row(item), item->checkState() == Qt::Checked);
    });
}

void BiasPanel::protect(int feature, bool on) {
    if (listed_ != document().classifier().features) {
        return;
    }
    document().edit(tr("Change Protected Features"), [&](Project& project) {
        const int variable = project.classifier.features[feature];
        std::erase(project.protectedFeatures, variable);
        if (on) {
            project.protectedFeatures.push_back(variable);
        }
    });
}

bool BiasPanel::updateQuestion() {
    const std::vector<int> before = protected_;
    listFeatures();
    const bool otherInstance = instance_ != document().subject().instance();
    instance_ = document().subject().instance();
    return otherInstance || protected_ != before;
}

void BiasPanel::listFeatures() {
    const ProjectPtr project = document().project();
    const int count = static_cast<int>(project->classifier.features.size());
    const QSignalBlocker blocker(features_);
    if (features_->count() != count) {
        features_->clear();
        features_->addItems(QStringList(count));
    }
    listed_ = project->classifier.features;
    protected_ = protectedFeaturesOf(*project);
    QStringList names;
    for (int feature = 0; feature < count; ++feature) {
        const int variable = project->classifier.features[feature];
        const bool on = std::ranges::binary_search(protected_, feature);
        features_->item(feature)->setText(document().displayNames()[variable]);
        features_->item(feature)->setCheckState(on ? Qt::Checked : Qt::Unchecked);
        if (on) {
            names << document().displayNames()[variable];
        }
    }
    constexpr int mostRows = 6;
    ticked_->setText(tr("Protected: %1.").arg(names.join(", ")));
    ticked_->setVisible(count > mostRows && !names.isEmpty());
    features_->setFixedHeight(std::min(count, mostRows) * features_->sizeHintForRow(0) + 2 * features_->frameWidth() +
                              2);
}

void BiasPanel::check() {
    if (protected_.empty()) {
        withdraw();
        return;
    }
    run(
        [of = *basis(), features = protected_, instance = instance_, last = result_](const Control& control) {
            const std::unique_ptr<Verifier> verifier = verifierOf(of);
            auto answer = std::make_shared<Result>(Result{of, features});
            const bool known = last && last->about == of && last->protectedFeatures == features;
            answer->ofClassifier = known ? last->ofClassifier : verifier->bias(features, control);
            if (isWhole(instance)) {
                answer->decision = decisionOn(of, instance, control);
                answer->ofDecision = verifier->biasOfDecision(features, instance, control);
            }
            return answer;
        },
        [this](std::shared_ptr<const Result> answer) { result_ = std::move(answer); });
}

void BiasPanel::present() {
    const QString open = tr("Not known: the search has neither found a counterexample nor ruled one out.");
    // A biased decision settles it for the classifier too.
    if (const auto& pair = result_->ofClassifier.found ? result_->ofClassifier.found : result_->ofDecision.found) {
        ofClassifier_->setVerdict(CheckResult::Fails, tr("Biased: the protected features alone change some decisions."),
                                  [this, pair = *pair] { load(pair); });
    } else if (!result_->ofClassifier.known) {
        ofClassifier_->setVerdict(CheckResult::Open, open);
    } else {
        ofClassifier_->setVerdict(CheckResult::Holds,
                                  tr("Not biased: the protected features alone never change a decision."));
    }

    const QStringList& names = document().decisionNames();
    if (const auto& pair = result_->ofDecision.found) {
        ofDecision_->setVerdict(CheckResult::Fails,
                                tr("Biased: the protected features alone turn “%1” into “%2”.")
                                    .arg(names[pair->firstDecision], names[pair->secondDecision]),
                                [this, pair = *pair] { load(pair); });
    } else if (!result_->ofDecision.known) {
        ofDecision_->setVerdict(CheckResult::Open, open);
    } else if (!result_->decision) {
        ofDecision_->setVerdict(
            CheckResult::Open,
            tr("This needs a state for every feature. Choose them in Explain, or click a row in Cases."));
    } else if (*result_->decision == impossible) {
        ofDecision_->setVerdict(CheckResult::Open, tr("This instance is impossible, so it has no decision."));
    } else {
        ofDecision_->setVerdict(
            CheckResult::Holds,
            tr("Not biased: it is “%1” whatever the protected features are.").arg(names[*result_->decision]));
    }
}

} // namespace oddscope::ui
