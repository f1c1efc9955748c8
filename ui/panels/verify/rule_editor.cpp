#include "ui/panels/verify/rule_editor.h"

#include "core/base/error.h"
#include "core/explain/verify/rule_text.h"
#include "core/explain/verify/rules.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

QString statesText(const Network& network, const StateChoice& choice) {
    QString text;
    for (const int state : choice.states) {
        const QString name = toQt(network[choice.variable].states[state]);
        text = text.isEmpty() ? name : RuleEditor::tr("%1 or %2").arg(text, name);
    }
    return text;
}

bool mentions(const IfThenRule& rule, int variable) {
    return std::ranges::count(rule.conditions, variable, &Observation::variable) > 0;
}

Observation presentCondition(const Document& document, int variable) {
    return {variable, std::max(document.subject().evidence().at(variable), 0)};
}

/// The decision that the rule affirms or denies; -1 if the rule is about other classes.
int namedDecision(const Project& project, const IfThenRule& rule) {
    try {
        const std::vector<bool> admitted = admittedDecisions(project.network, project.classifier, rule);
        return static_cast<int>(std::find(admitted.begin(), admitted.end(), !rule.negated) - admitted.begin());
    } catch (const InputError&) {
        return -1;
    }
}

} // namespace

QString ruleSentence(const Network& network, const QStringList& names, const IfThenRule& rule) {
    const auto clause = [&](const StateChoice& choice) {
        return RuleEditor::tr("%1 is %2").arg(names[choice.variable], statesText(network, choice));
    };
    QString condition;
    for (const StateChoice& choice : groupConditions(rule)) {
        condition = condition.isEmpty() ? clause(choice) : RuleEditor::tr("%1 and %2").arg(condition, clause(choice));
    }
    QStringList states;
    for (const Observation& part : rule.conclusion) {
        states << toQt(network[part.variable].states[part.state]);
    }
    const QString decision = states.join(", ");
    if (condition.isEmpty()) {
        return (rule.negated ? RuleEditor::tr("The decision is never “%1”.")
                             : RuleEditor::tr("The decision is always “%1”."))
            .arg(decision);
    }
    return (rule.negated ? RuleEditor::tr("If %1, then the decision is not “%2”.")
                         : RuleEditor::tr("If %1, then the decision is “%2”."))
        .arg(condition, decision);
}

std::optional<Observation> nextCondition(const Document& document, const IfThenRule& rule) {
    for (const int variable : document.classifier().features) {
        if (!mentions(rule, variable)) {
            return presentCondition(document, variable);
        }
    }
    return std::nullopt;
}

RuleEditor::RuleEditor(const Document& document, IfThenRule rule, Keep keep)
    : document_(document), project_(document.project()), rule_(std::move(rule)), keep_(std::move(keep)),
      grid_(new QGridLayout(this)) {
    identify(this, "ruleEditor", tr("The selected rule"));
    grid_->setContentsMargins({});
    grid_->setColumnStretch(1, 3);
    grid_->setColumnStretch(3, 2);
    for (const StateChoice& choice : groupConditions(rule_)) {
        addCondition(choice);
    }
    auto* add = named(new QPushButton(tr("Add Condition")), "addCondition", tr("Add a condition"));
    add->setEnabled(nextCondition(document, rule_).has_value());
    grid_->addWidget(add, rows_++, 1, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        if (const auto condition = nextCondition(document_, rule_)) {
            rule_.conditions.push_back(*condition);
            keep_(rule_);
        }
    });
    addConclusion();
}

QComboBox* RuleEditor::makeList(const QString& name, const QString& accessibleName) {
    auto* list = named(new QComboBox, qPrintable(name), accessibleName);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(5);
    return list;
}

void RuleEditor::addCondition(const StateChoice& choice) {
    const int variable = choice.variable;
    QComboBox* feature = makeList(QString("conditionFeature%1").arg(rows_), tr("Feature"));
    std::vector<int> offered = project_->classifier.features;
    std::erase_if(offered, [&](int other) { return mentions(rule_, other); });
    offered.push_back(variable); // which may have stopped being a feature
    std::ranges::sort(offered);
    for (const int other : offered) {
        feature->addItem(document_.displayNames()[other], other);
    }
    feature->setCurrentIndex(feature->findData(variable));
    connect(feature, &QComboBox::activated, this, [this, feature, variable] {
        if (const int chosen = feature->currentData().toInt(); chosen != variable) {
            replaceCondition(variable, {presentCondition(document_, chosen)});
        }
    });

    auto* remove =
        named(new QToolButton, qPrintable(QString("removeCondition%1").arg(rows_)), tr("Remove this condition"));
    remove->setText(tr("Remove"));
    remove->setToolTip(remove->accessibleName());
    remove->setAutoRaise(true);
    connect(remove, &QToolButton::clicked, this, [this, variable] { replaceCondition(variable, {}); });

    grid_->addWidget(new QLabel(rows_ == 0 ? tr("If") : tr("and")), rows_, 0);
    grid_->addWidget(feature, rows_, 1);
    grid_->addWidget(new QLabel(tr("is")), rows_, 2);
    grid_->addWidget(makeStateMenu(choice), rows_, 3);
    grid_->addWidget(remove, rows_++, 4);
}

QWidget* RuleEditor::makeStateMenu(const StateChoice& choice) {
    const Variable& variable = project_->network[choice.variable];
    const QString text = statesText(project_->network, choice);
    auto* button =
        named(new QPushButton(plainMenuText(text)), qPrintable(QString("conditionStates%1").arg(rows_)), tr("States"));
    button->setAccessibleDescription(text);
    button->setToolTip(plainToolTip(text));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(button);
    for (int state = 0; state < variable.stateCount(); ++state) {
        QAction* action = menu->addAction(plainMenuText(toQt(variable.states[state])));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(choice.states, state) > 0);
        connect(action, &QAction::triggered, this, [this, menu, own = choice.variable, state] {
            std::vector<Observation> ticked;
            for (int other = 0; other < menu->actions().size(); ++other) {
                if (menu->actions()[other]->isChecked()) {
                    ticked.push_back({own, other});
                }
            }
            // No state, or every state, would make no condition: then only the one that was clicked is meant.
            if (ticked.empty() || std::ssize(ticked) == menu->actions().size()) {
                ticked = {{own, state}};
            }
            replaceCondition(own, ticked);
        });
    }
    button->setMenu(menu);
    return button;
}

void RuleEditor::addConclusion() {
    QComboBox* relation = makeList("conclusionRelation", tr("Whether the decision is or is not the chosen one"));
    relation->addItems({tr("the decision is"), tr("the decision is not")});
    relation->setCurrentIndex(rule_.negated ? 1 : 0);
    QComboBox* decisions = makeList("conclusionDecision", tr("Decision"));
    for (const QString& name : document_.decisionNames()) {
        decisions->addItem(classIcon(decisions->count()), name);
    }
    decisions->setCurrentIndex(namedDecision(*project_, rule_));
    for (QComboBox* list : {relation, decisions}) {
        connect(list, &QComboBox::activated, this, [this, relation, decisions] {
            setConclusion(rule_, project_->network, project_->classifier, std::max(decisions->currentIndex(), 0),
                          relation->currentIndex() == 1);
            keep_(rule_);
        });
    }
    grid_->addWidget(new QLabel(tr("then")), rows_, 0);
    grid_->addWidget(relation, rows_, 1);
    grid_->addWidget(decisions, rows_, 3);
}

void RuleEditor::replaceCondition(int variable, const std::vector<Observation>& with) {
    std::vector<Observation>& conditions = rule_.conditions;
    const auto place = std::ranges::find(conditions, variable, &Observation::variable) - conditions.begin();
    std::erase_if(conditions, [&](const Observation& condition) { return condition.variable == variable; });
    conditions.insert(conditions.begin() + place, with.begin(), with.end());
    keep_(rule_);
}

} // namespace oddscope::ui
