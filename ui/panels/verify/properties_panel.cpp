#include "ui/panels/verify/properties_panel.h"

#include "core/explain/verify/monotonicity.h"
#include "core/explain/verify/probability.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/verdict_line.h"

#include <QVBoxLayout>

#include <algorithm>

namespace oddscope::ui {
namespace {

QString shortList(QStringList names, const QString& separator) {
    constexpr int most = 8;
    if (names.size() > most) {
        names = names.first(most) << "…";
    }
    return names.join(separator);
}

QString arrowOf(Effect effect) {
    return QStringList{"–", "↑", "↓", "↕"}[static_cast<int>(effect)];
}

} // namespace

struct PropertiesPanel::Result {
    std::vector<Probability> probabilities;
    std::vector<FeatureEffect> effects;
    Monotonicity monotonicity;
};

PropertiesPanel::PropertiesPanel(Document& document)
    : CheckPanel(document, "properties", tr("Properties"),
                 tr("A share counts all instances alike. A probability weighs each by how likely it is.")),
      decisions_(new LinkTable("decisionTable", tr("Decisions"))), sampling_(hintLabel()),
      monotonic_(new VerdictLine("monotonicVerdict", tr("Monotonicity"))), direction_(hintLabel()),
      effects_(new LinkTable("effectTable", tr("Effect of each feature"))) {
    results().addWidget(decisions_, 1);
    results().addWidget(sampling_);
    results().addSpacing(6);
    results().addWidget(monotonic_);
    results().addSpacing(6);
    results().addWidget(direction_);
    results().addWidget(effects_, 1);
    results().addStretch();
}

void PropertiesPanel::check() {
    run(
        [of = compilation()](const Control& control) {
            auto answer = std::make_shared<Result>();
            answer->probabilities = decisionProbabilities(of->network(), of->classifier(), *of->diagram, {}, control);
            answer->effects = featureEffects(*of->diagram, control);
            answer->monotonicity = checkMonotonicity(*of->diagram, answer->effects, control);
            return answer;
        },
        [this](std::shared_ptr<const Result> answer) { result_ = std::move(answer); });
}

void PropertiesPanel::present() {
    presentDecisions();
    presentMonotonicity();
    presentEffects();
}

void PropertiesPanel::presentDecisions() {
    const Outcomes& outcomes = compilation()->outcomes;
    const Count total = outcomes.total();
    decisions_->setColumns({tr("Decision"), tr("Instances"), tr("Share"), tr("Probability")}, 0, {1, 2, 3});
    const auto addRow = [&](int decision, const QString& name, const Count& count, const Probability& probability) {
        const int row = decisions_->addRow(
            {name, localCount(count, 13), localPercent(count.shareOf(total)), localEstimate(probability)});
        decisions_->item(row, 0)->setIcon(classIcon(decision));
    };
    for (int decision = 0; decision < std::ssize(outcomes.decisions); ++decision) {
        addRow(decision, document().decisionNames()[decision], outcomes.decisions[decision],
               result_->probabilities[decision]);
    }
    if (!outcomes.impossible.isZero()) {
        addRow(impossible, tr("impossible"), outcomes.impossible, {});
    }
    decisions_->fitHeight(6);
    sampling_->setText(samplingNote(result_->probabilities.front()));
    sampling_->setHidden(sampling_->text().isEmpty());
}

void PropertiesPanel::presentMonotonicity() {
    const Monotonicity& found = result_->monotonicity;
    if (found.holds()) {
        monotonic_->setVerdict(CheckResult::Holds, tr("Monotonic: later states never lower the decision."));
        return;
    }
    QString text = tr("Not monotonic, whichever features are reversed.");
    if (found.reversed) {
        QStringList names;
        for (const int feature : *found.reversed) {
            names << document().displayNames()[document().classifier().features[feature]];
        }
        text = tr("Not monotonic, but it would be after reversing the states of %1.").arg(shortList(names, ", "));
    }
    if (found.counterexample->differingFeatures().size() > 1) {
        text += u' ' + tr("It takes several changes at once to see this, as the instances between are impossible.");
    }
    monotonic_->setVerdict(CheckResult::Fails, text, [this, pair = *found.counterexample] { load(pair); });
}

void PropertiesPanel::presentEffects() {
    direction_->setText(tr("What moving one feature to a later state can do. Decisions rise in this order: %1.")
                            .arg(shortList(document().decisionNames(), " < ")));
    effects_->setColumns({tr("Feature"), tr("Effect"), tr("Raises"), tr("Lowers")});
    // Features that matter come first.
    std::vector<int> features = compilation()->diagram->order();
    std::ranges::sort(features, {}, [&](int feature) {
        return std::pair(result_->effects[feature].kind() == Effect::Irrelevant, feature);
    });
    for (const int feature : features) {
        const FeatureEffect& effect = result_->effects[feature];
        const int variable = document().classifier().features[feature];
        const QString name = document().displayNames()[variable];
        const int row = effects_->addRow({name, arrowOf(effect.kind()) + u' ' + translated(effectName(effect.kind()))});
        effects_->item(row, 0)->setToolTip(
            plainToolTip(name + u'\n' + toQt(document().network()[variable].states).join(" < ")));
        if (effect.kind() == Effect::Irrelevant) {
            effects_->item(row, 1)->setForeground(theme().mutedText);
        }
        if (effect.raises) {
            effects_->setLink(row, 2, tr("example"), [this, pair = *effect.raises] { load(pair); });
        }
        if (effect.lowers) {
            effects_->setLink(row, 3, tr("example"), [this, pair = *effect.lowers] { load(pair); });
        }
    }
    effects_->fitHeight(effects_->rowCount());
}

} // namespace oddscope::ui
