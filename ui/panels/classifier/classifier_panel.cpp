#include "ui/panels/classifier/classifier_panel.h"

#include "core/network/edit/roles.h"
#include "core/network/yes_no.h"
#include "ui/common/empty_state.h"
#include "ui/common/layouts.h"
#include "ui/common/text.h"
#include "ui/common/variable_names.h"
#include "ui/common/widgets.h"
#include "ui/document/compiler.h"
#include "ui/document/document.h"
#include "ui/panels/classifier/class_box.h"
#include "ui/panels/classifier/feature_chooser.h"
#include "ui/panels/classifier/feature_order.h"
#include "ui/panels/classifier/suggestion_list.h"
#include "ui/panels/classifier/threshold_slider.h"

#include <QComboBox>
#include <QFormLayout>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// Long names must not widen the panel.
QComboBox* makeChoice(const char* name, const QString& accessibleName) {
    auto* box = named(new QComboBox, name, accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

} // namespace

ClassifierPanel::ClassifierPanel(Document& document)
    : Panel(document, modelChanges | Change::CompileState), classRows_(new QVBoxLayout), form_(new QFormLayout),
      rule_(makeChoice("rule", tr("Rule"))), positive_(makeChoice("positiveState", tr("Positive state"))),
      threshold_(new ThresholdSlider(document, "threshold")), method_(makeChoice("method", tr("Method of compiling"))),
      problem_(plainLabel()), features_(new FeatureChooser(document)),
      suggest_(named(new QToolButton, "showSuggestions", tr("Show suggested classifiers"))) {
    identify(this, "classifierPanel", tr("Classifier"));
    setHelpTopic(this, "classifier");
    rule_->addItems({tr("Threshold"), tr("Most probable class")});
    method_->addItems({tr("Automatic"), tr("Blocks (2019 paper)")});
    method_->setToolTip(tr("Both methods give the same decisions. The automatic one is faster."));
    problem_->setObjectName("classifierProblem");

    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(tr("Class"), classRows_);
    form_->addRow(tr("Rule"), rule_);
    form_->addRow(tr("Positive"), positive_);
    form_->addRow(tr("Threshold"), threshold_);
    form_->addRow(tr("Method"), method_);
    auto* tabs = named(new QTabWidget, "featureTabs", tr("Features and their order"));
    tabs->setDocumentMode(true);
    tabs->addTab(features_, tr("Features"));
    tabs->addTab(new FeatureOrder(document), tr("Order"));

    auto* suggestions = new SuggestionList(document);
    suggestions->hide();
    suggest_->setText(tr("Suggestions"));
    suggest_->setToolTip(suggest_->accessibleName());
    suggest_->setCheckable(true);
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("Classifier")), 1);
    top->addWidget(suggest_);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(suggestions);
    column->addLayout(form_);
    column->addWidget(problem_);
    column->addWidget(tabs, 1);
    state_ = new EmptyState(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 4, 4);
    layout->addLayout(top);
    layout->addWidget(state_, 1);

    connect(suggest_, &QToolButton::toggled, suggestions, &QWidget::setVisible);
    connect(suggestions, &SuggestionList::taken, features_, &FeatureChooser::noteLeftOut);
    // At once and not in refresh(), which would come after noteSuggested().
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            suggest_->setChecked(false);
        }
    });
    connect(rule_, &QComboBox::activated, this,
            [this](int index) { chooseRule(index == 0 ? Rule::Threshold : Rule::MostProbable); });
    connect(positive_, &QComboBox::activated, this, [&document](int state) {
        document.edit(tr("Choose the Positive State"),
                      [state](Project& project) { project.classifier.positiveState = state; });
    });
    connect(method_, &QComboBox::activated, this, [&document](int index) {
        document.compiler().setMethod(index == 0 ? Method::Auto : Method::Blocks);
        if (document.lastCompilation() && document.compiler().live()) {
            document.compile();
        }
    });
}

void ClassifierPanel::noteSuggested(const std::vector<int>& leftOut) {
    features_->noteLeftOut(leftOut);
    suggest_->setChecked(true);
}

void ClassifierPanel::refresh(Changes changes) {
    method_->setCurrentIndex(document().compiler().method() == Method::Auto ? 0 : 1);
    suggest_->setEnabled(document().network().size() > 0);
    if (document().network().size() == 0) {
        state_->showMessage(tr("Once the network has variables, choose its class and its features here."));
        return;
    }
    state_->showContent();
    const std::vector<int>& classes = document().classifier().classes;
    if (std::exchange(shownClasses_, classes) != classes || changes.testFlag(Change::Structure)) {
        addingClass_ = false;
        showClasses();
    }
    if (changes.testAnyFlags(Change::Structure | Change::Classifier)) {
        showRule();
    }
    problem_->setText(QStringLiteral(u"⚠ ") + document().classifierProblem());
    problem_->setHidden(document().classifierProblem().isEmpty());
}

void ClassifierPanel::showClasses() {
    const int rows = std::max(1, static_cast<int>(document().classifier().classes.size()) + (addingClass_ ? 1 : 0));
    removeWidgets(*classRows_, rows);
    const QStringList names = searchableNames(document().network(), document().displayNames());
    QWidget* before = nullptr;
    for (int place = 0; place < rows; ++place) {
        if (place == classRows_->count()) {
            classRows_->addWidget(makeClassRow(place));
        }
        const QWidget* row = classRows_->itemAt(place)->widget();
        auto* box = row->findChild<ClassBox*>();
        const std::vector<int>& classes = document().classifier().classes;
        box->showVariables(names, place < std::ssize(classes) ? classes[place] : -1);
        auto* button = row->findChild<QToolButton*>({}, Qt::FindDirectChildrenOnly);
        button->setEnabled(!classes.empty());
        // Rows come and go, and would otherwise be reached last.
        setTabOrder(before ? before : rule_->previousInFocusChain(), box);
        setTabOrder(box, button);
        before = button;
    }
}

QWidget* ClassifierPanel::makeClassRow(int place) {
    auto* box = new ClassBox;
    box->setObjectName(QStringLiteral("class%1").arg(place + 1));
    connect(box, &QComboBox::activated, this, [this, place](int variable) { chooseClass(place, variable); });

    const QString purpose = place == 0 ? tr("Add another class variable") : tr("Remove this class variable");
    auto* button = named(new QToolButton, place == 0 ? "addClass" : "removeClass", purpose);
    button->setText(place == 0 ? tr("Add", "another class variable") : tr("Remove"));
    button->setToolTip(purpose);
    connect(button, &QToolButton::clicked, this, [this, place] {
        addingClass_ = place == 0;
        if (place > 0) {
            chooseClass(place, -1);
        }
        showClasses();
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(box, 1);
    layout->addWidget(button);
    return row;
}

void ClassifierPanel::showRule() {
    const Classifier& classifier = document().classifier();
    const bool oneClass = classifier.classes.size() == 1;
    const bool byThreshold = oneClass && classifier.rule == Rule::Threshold;
    rule_->setCurrentIndex(classifier.rule == Rule::Threshold ? 0 : 1);
    rule_->setEnabled(oneClass);
    form_->setRowVisible(positive_, byThreshold);
    form_->setRowVisible(threshold_, byThreshold);
    positive_->clear();
    if (byThreshold) {
        positive_->addItems(toQt(document().network()[classifier.classes[0]].states));
        positive_->setCurrentIndex(classifier.positiveState);
    }
}

void ClassifierPanel::chooseClass(int place, int variable) {
    const Classifier before = document().classifier();
    std::vector<int> classes = before.classes;
    if (variable >= document().network().size() || std::ranges::count(classes, variable) > 0) {
        showClasses();
        return;
    }
    if (place < std::ssize(classes)) {
        classes[place] = variable;
    } else {
        classes.push_back(variable);
    }
    std::erase(classes, -1);
    std::vector<int> features = before.features;
    std::erase(features, variable);
    if (classes == before.classes) {
        return;
    }

    // Features that the user has not touched were chosen for the old class, and are chosen anew in the same step.
    const bool suggest = features_->isSuggestion() || features.empty();
    const int step = Document::newMergeId();
    document().edit(
        tr("Choose the Class"),
        [&](Project& project) {
            setClassifier(project,
                          withYesPositive(project.network, makeClassifier(project.network, classes, features)));
        },
        step);
    if (suggest) {
        features_->suggest(step);
    }
}

void ClassifierPanel::chooseRule(Rule rule) {
    document().edit(tr("Choose the Rule"), [rule](Project& project) {
        Classifier& classifier = project.classifier;
        if (classifier.classes.size() == 1) {
            classifier.rule = rule;
            classifier.positiveState =
                std::min(classifier.positiveState, project.network[classifier.classes[0]].stateCount() - 1);
        }
    });
}

} // namespace oddscope::ui
