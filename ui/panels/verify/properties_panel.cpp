#include "ui/panels/verify/properties_panel.h"

#include "core/search/verify/verifier.h"
#include "ui/common/link_table.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/verdict_line.h"

#include <QVBoxLayout>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {
namespace {

QString shortList(QStringList names, const QString& separator) {
    constexpr int most = 8;
    if (names.size() > most) {
        names = names.first(most) << "…";
    }
    return names.join(separator);
}

QString arrowOf(std::optional<Effect> effect) {
    return effect ? QStringList{"–", "↑", "↓", "↕"}[static_cast<int>(*effect)] : QStringLiteral("?");
}

} // namespace

struct PropertiesPanel::Result {
    std::vector<Probability> probabilities;
    std::vector<EffectFinding> effects;
    MonotonicityFinding monotonicity;
};

PropertiesPanel::PropertiesPanel(Document& document)
    : CheckPanel(document, "properties", tr("Properties"),
                 tr("What the classifier does over all instances, that is, all combinations of its features’ states.")),
      decisions_(new LinkTable("decisionTable", tr("Decisions"))), sampling_(hintLabel()),
      monotonic_(new VerdictLine("monotonicVerdict", tr("Monotonicity"))), direction_(hintLabel()),
      effects_(new LinkTable("effectTable", tr("Effect of each feature"))) {
    results().addWidget(headingLabel(tr("How often each decision is made")));
    results().addWidget(decisions_, 1);
    results().addWidget(sampling_);
    results().addSpacing(6);
    results().addWidget(headingLabel(tr("What later states of the features do")));
    results().addWidget(direction_);
    results().addWidget(monotonic_);
    results().addWidget(effects_, 1);
    results().addStretch();
}

void PropertiesPanel::check() {
    runInSteps<Result>(
        [of = *basis()](const Control& control, const std::function<void(Result)>& offer) {
            const std::unique_ptr<Verifier> verifier = verifierOf(of);
            Result answer{verifier->probabilities(control)};
            answer.effects = verifier->effects(control, [&](const std::vector<EffectFinding>& early) {
                offer({answer.probabilities, early, monotonicityAtAGlance(early)});
            });
            answer.monotonicity = verifier->monotonicity(answer.effects, control);
            return answer;
        },
        [this](Result answer) { result_ = std::make_shared<Result>(std::move(answer)); });
}

void PropertiesPanel::present() {
    compilation() ? presentDecisions() : presentProbabilities();
    presentMonotonicity();
    presentEffects();
}

void PropertiesPanel::presentProbabilities() {
    decisions_->setColumns({tr("Decision"), tr("Probability")}, 0, {1});
    for (int decision = 0; decision < std::ssize(result_->probabilities); ++decision) {
        decisions_->addRow({document().decisionNames()[decision], localEstimate(result_->probabilities[decision])});
        decisions_->item(decision, 0)->setIcon(classIcon(decision));
    }
    decisions_->fitHeight(6);
    sampling_->setText(tr("From %L1 samples, with a margin for 95% confidence. Exact counts and shares need the whole "
                          "diagram.")
                           .arg(result_->probabilities.front().samples));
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
    sampling_->setText((tr("A share counts all instances alike. A probability weighs each by how likely it is.") +
                        u' ' + samplingNote(result_->probabilities.front()))
                           .trimmed());
}

void PropertiesPanel::presentMonotonicity() {
    const MonotonicityFinding& found = result_->monotonicity;
    if (!found.breach.known) {
        monotonic_->setVerdict(CheckResult::Open,
                               tr("Whether it is monotonic is not known: the search has neither found "
                                  "a counterexample nor ruled one out."));
        return;
    }
    if (!found.breach.found) {
        monotonic_->setVerdict(CheckResult::Holds, tr("Monotonic: later states never lower the decision."));
        return;
    }
    QString text = found.reversalKnown ? tr("Not monotonic: later states can lower the decision, even if the states of "
                                            "some features are reversed.")
                                       : tr("Not monotonic: later states can lower the decision. Whether reversing "
                                            "some features would help is not known.");
    if (found.reversed) {
        QStringList names;
        for (const int feature : *found.reversed) {
            names << document().displayNames()[document().classifier().features[feature]];
        }
        text = tr("Not monotonic, but it would be after reversing the states of %1.").arg(shortList(names, ", "));
    }
    if (found.breach.found->differingFeatures().size() > 1) {
        text += u' ' + tr("It takes several changes at once to see this, as the instances between are impossible.");
    }
    monotonic_->setVerdict(CheckResult::Fails, text, [this, pair = *found.breach.found] { load(pair); });
}

void PropertiesPanel::presentEffects() {
    QString hint = tr("States count in the order in which they are declared, and decisions rise in this order: %1.")
                       .arg(shortList(document().decisionNames(), " < "));
    if (std::ranges::any_of(result_->effects, [](const EffectFinding& effect) { return !effect.kind(); })) {
        hint += u' ' + tr("A question mark means that the search has neither found an example nor ruled one out.");
    }
    direction_->setText(hint);
    effects_->setColumns({tr("Feature"), tr("Effect"), tr("Raises"), tr("Lowers")});
    // Features that matter come first.
    std::vector<int> features(result_->effects.size());
    std::iota(features.begin(), features.end(), 0);
    std::ranges::sort(features, {}, [&](int feature) {
        return std::pair(result_->effects[feature].kind() == Effect::Irrelevant, feature);
    });
    for (const int feature : features) {
        const EffectFinding& effect = result_->effects[feature];
        const int variable = document().classifier().features[feature];
        const QString name = document().displayNames()[variable];
        const int row = effects_->addRow({name, arrowOf(effect.kind()) + u' ' + translated(effect.name())});
        effects_->item(row, 0)->setToolTip(
            plainToolTip(name + u'\n' + toQt(document().network()[variable].states).join(" < ")));
        if (effect.kind() == Effect::Irrelevant) {
            effects_->item(row, 1)->setForeground(theme().mutedText);
        }
        for (const auto& [column, lookup] : {std::pair(2, &effect.raises), std::pair(3, &effect.lowers)}) {
            if (lookup->found) {
                effects_->setLink(row, column, tr("example"),
                                  [this, kept = result_, pair = lookup] { load(*pair->found); });
            } else if (!lookup->known) {
                effects_->item(row, column)->setText(QStringLiteral("?"));
            }
        }
    }
    effects_->fitHeight(effects_->rowCount());
}

} // namespace oddscope::ui
