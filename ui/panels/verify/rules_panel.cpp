#include "ui/panels/verify/rules_panel.h"

#include "core/base/error.h"
#include "core/search/verify/verifier.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/verify/rule_editor.h"
#include "ui/panels/verify/verdict_line.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

struct CheckedRule {
    IfThenRule rule;
    RuleFinding verdict;
    std::optional<Message> problem; ///< why it does not fit the classifier

    CheckResult kind() const {
        if (problem || verdict.vacuous || !verdict.exception.known) {
            return CheckResult::Open;
        }
        return verdict.exception.provenNone() ? CheckResult::Holds : CheckResult::Fails;
    }

    QString text() const {
        const bool counted = verdict.covered && verdict.exceptions;
        switch (kind()) {
        case CheckResult::Holds:
            return counted ? RulesPanel::tr("The rule holds. Instances that it covers: %1.")
                                 .arg(localCount(*verdict.covered))
                           : RulesPanel::tr("The rule holds.");
        case CheckResult::Fails:
            return counted ? RulesPanel::tr("The rule fails on %1 of the %2 instances that it covers.")
                                 .arg(localCount(*verdict.exceptions), localCount(*verdict.covered))
                           : RulesPanel::tr("The rule fails. Counting its exceptions needs the whole diagram.");
        case CheckResult::Open:
            break;
        }
        if (!verdict.exception.known) {
            return RulesPanel::tr("Not known: the search has neither found a counterexample nor ruled one out.");
        }
        return problem ? translated(*problem)
                       : RulesPanel::tr("The rule holds, but only because no possible instance meets its condition.");
    }
};

CheckedRule checked(Verifier& verifier, const IfThenRule& rule, const Control& control) {
    try {
        return {rule, verifier.rule(rule, control)};
    } catch (const InputError& error) {
        return {rule, {}, error.cause()};
    }
}

} // namespace

struct RulesPanel::Result {
    Basis about;
    std::vector<CheckedRule> rules;
};

RulesPanel::RulesPanel(Document& document)
    : CheckPanel(document, "rules", tr("Rules"),
                 tr("A rule holds if every possible instance that meets its condition gets its decision. Rules are "
                    "saved with the project."),
                 Change::Saved),
      list_(named(new QListWidget, "ruleList", tr("Rules"))),
      remove_(named(new QPushButton(tr("Remove Rule")), "removeRule", tr("Remove the selected rule"))),
      verdict_(new VerdictLine("ruleVerdict", tr("Whether the selected rule holds"))) {
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setResizeMode(QListView::Adjust);
    auto* add = named(new QPushButton(tr("New Rule")), "newRule", tr("Add a rule"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove_);
    buttons->addStretch();
    controls().addWidget(list_);
    controls().addLayout(buttons);
    controls().addSpacing(6);
    results().addSpacing(6);
    results().addWidget(verdict_);
    results().addStretch();

    connect(add, &QPushButton::clicked, this, &RulesPanel::addRule);
    connect(remove_, &QPushButton::clicked, this, &RulesPanel::removeRule);
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        if (project_ == this->document().project()) {
            showEditor();
            if (current()) {
                present();
            }
        }
    });
}

void RulesPanel::editRules(const QString& text, const std::function<void(std::vector<IfThenRule>&)>& change) {
    if (project_ == document().project()) {
        document().edit(text, [&](Project& project) { change(project.rules); });
    }
}

void RulesPanel::addRule() {
    refreshNow();
    if (!basis()) {
        return;
    }
    IfThenRule rule;
    if (const auto condition = nextCondition(document(), rule)) {
        rule.conditions = {*condition};
    }
    const auto classification = document().subject().classification();
    const int decision =
        classification ? std::min<int>(classification->decision, document().decisionNames().size() - 1) : 0;
    setConclusion(rule, document().network(), document().classifier(), std::max(decision, 0), false);
    editRules(tr("Add Rule"), [&](std::vector<IfThenRule>& rules) { rules.push_back(rule); });
    refreshNow();
    list_->setCurrentRow(list_->count() - 1);
}

void RulesPanel::removeRule() {
    if (const int row = list_->currentRow(); row >= 0) {
        editRules(tr("Remove Rule"), [&](std::vector<IfThenRule>& rules) { rules.erase(rules.begin() + row); });
    }
}

bool RulesPanel::updateQuestion() {
    if (project_ == document().project()) {
        return false;
    }
    project_ = document().project();
    listRules();
    showEditor();
    return true;
}

void RulesPanel::listRules() {
    const QSignalBlocker blocker(list_);
    const int row = list_->currentRow();
    list_->clear();
    for (const IfThenRule& rule : project_->rules) {
        list_->addItem(new QListWidgetItem(verdictIcon(CheckResult::Open),
                                           ruleSentence(document().network(), document().displayNames(), rule)));
    }
    list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
    list_->setVisible(list_->count() > 0);
    list_->setFixedHeight(std::clamp(list_->count(), 2, 5) * (2 * fontMetrics().height() + 8));
    remove_->setEnabled(list_->count() > 0);
}

void RulesPanel::showEditor() {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = editor_ && editor_->isAncestorOf(focused) ? focused->objectName() : QString();
    if (editor_) {
        // One of its menus may still be open.
        editor_->hide();
        editor_->setParent(nullptr);
        std::exchange(editor_, nullptr)->deleteLater();
    }
    const int row = list_->currentRow();
    if (row < 0) {
        return;
    }
    editor_ = new RuleEditor(document(), project_->rules[row], [this, row, of = project_](const IfThenRule& rule) {
        if (of == project_) {
            editRules(tr("Change Rule"), [&](std::vector<IfThenRule>& rules) { rules[row] = rule; });
        }
    });
    controls().addWidget(editor_);
    editor_->show();
    QWidget* before = remove_;
    for (QWidget* part : editor_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(before, part), part);
        }
    }
    if (!focusedName.isEmpty()) {
        auto* same = editor_->findChild<QWidget*>(focusedName);
        (same && same->isEnabled() ? same : list_)->setFocus();
    }
}

void RulesPanel::check() {
    if (project_->rules.empty()) {
        withdraw();
        return;
    }
    run(
        [of = *basis(), rules = project_->rules, last = result_](const Control& control) {
            const std::vector<CheckedRule> known = last && last->about == of ? last->rules : std::vector<CheckedRule>();
            const std::unique_ptr<Verifier> verifier = verifierOf(of);
            Result answer{of};
            for (const IfThenRule& rule : rules) {
                const auto found = std::ranges::find(known, rule, &CheckedRule::rule);
                answer.rules.push_back(found == known.end() ? checked(*verifier, rule, control) : *found);
            }
            return answer;
        },
        [this](Result answer) { result_ = std::make_shared<Result>(std::move(answer)); });
}

void RulesPanel::present() {
    for (int row = 0; row < list_->count(); ++row) {
        const CheckedRule& rule = result_->rules[row];
        list_->item(row)->setIcon(verdictIcon(rule.kind()));
        list_->item(row)->setToolTip(plainToolTip(rule.text()));
        list_->item(row)->setData(Qt::AccessibleDescriptionRole, rule.text());
    }
    const CheckedRule& selected = result_->rules[std::max(list_->currentRow(), 0)];
    std::function<void()> showCounterexample;
    if (selected.verdict.exception.found) {
        showCounterexample = [this, instance = selected.verdict.exception.found->instance] { load(instance); };
    }
    verdict_->setVerdict(selected.kind(), selected.text(), showCounterexample);
}

} // namespace oddscope::ui
