#include "ui/panels/classifier/feature_chooser.h"

#include "core/base/message.h"
#include "core/network/edit/roles.h"
#include "core/network/graph.h"
#include "core/suggest/suggestions.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/differences.h"
#include "ui/document/document.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace oddscope::ui {
namespace {

int variableOf(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toInt();
}

} // namespace

FeatureChooser::FeatureChooser(Document& document)
    : Panel(document, Change::Structure | Change::Classifier | Change::Selection),
      search_(named(new QLineEdit, "featureSearch", tr("Search the variables"))),
      list_(named(new QListWidget, "featureChoices", tr("Features"))), count_(hintLabel()),
      useAll_(new QPushButton(tr("Add Them"))) {
    setObjectName("featureChooser");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    list_->setUniformItemSizes(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    count_->setObjectName("featureCount");
    identify(useAll_, "addLeftOut", tr("Add the features that were left out"));
    useAll_->setToolTip(plainToolTip(tr("Single instances can still be explained, but the whole diagram may be too "
                                        "large to compile.")));
    useAll_->hide();
    auto* choose = named(new QToolButton, "chooseFeatures", tr("Choose many features at once"));
    choose->setText(tr("Choose"));
    choose->setMenu(makeMenu());
    choose->setPopupMode(QToolButton::InstantPopup);

    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(choose);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(top);
    layout->addWidget(list_, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(count_, 1);
    foot->addWidget(useAll_, 0, Qt::AlignBottom);
    layout->addLayout(foot);

    connect(useAll_, &QPushButton::clicked, this, [this] { setFeatures(leftOut_, true); });
    connect(search_, &QLineEdit::textChanged, this, &FeatureChooser::filter);
    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        list_->setCurrentItem(item, QItemSelectionModel::NoUpdate); // Qt leaves the keyboard behind after a click
        setFeatures({variableOf(*item)}, item->checkState() == Qt::Checked);
    });
    connect(list_, &QListWidget::itemSelectionChanged, this, [this, &document] {
        if (const auto chosen = list_->selectedItems(); !chosen.isEmpty()) {
            document.pointing().selectVariables({variableOf(*chosen.first())});
        }
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Replaced)) {
            suggesting_.cancel();
            suggested_.reset();
            search_->clear();
        }
        if (changes.testFlag(Change::Structure)) {
            leftOut_.clear();
        }
    });
    connect(&suggesting_, &Job::runningChanged, this, &FeatureChooser::refreshLater);
    connect(&suggesting_, &Job::failed, this,
            [&document](const JobFailure& failure) { document.navigation().announce(failure.text); });
}

QMenu* FeatureChooser::makeMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("The &Suggested Features"), this, [this] { suggest(); })->setObjectName("suggestFeatures");
    menu->addAction(tr("Add All &Leaves"), this, [this] { setFeatures(leavesOf(document().network()), true); })
        ->setObjectName("addLeaves");
    menu->addSeparator();
    menu->addAction(tr("&Add All That Are Listed"), this, [this] { setFeatures(listed(), true); })
        ->setObjectName("addListed");
    menu->addAction(tr("&Remove All That Are Listed"), this, [this] { setFeatures(listed(), false); })
        ->setObjectName("removeListed");
    return menu;
}

void FeatureChooser::suggest(int mergeId) {
    const ProjectPtr project = document().project();
    if (!document().networkProblem().isEmpty()) {
        document().navigation().announce(document().networkProblem());
        return;
    }
    suggesting_.start(
        [project](const Control& control) {
            const std::vector<int>& classes = project->classifier.classes;
            if (!classes.empty()) {
                return offerFeatures(project->network, classes, control);
            }
            const std::vector<OfferedClassifier> offers = offerClassifiers(project->network, 1, control);
            return offers.empty() ? Suggestion() : Suggestion(offers.front());
        },
        [this, project, mergeId](const Suggestion& suggestion) {
            if (!sameIndices(*project, *document().project())) {
                return; // the user has chosen otherwise in the meantime
            }
            Classifier classifier =
                project->classifier.classes.empty() ? suggestion.classifier : document().classifier();
            classifier.features = suggestion.classifier.features;
            document().edit(
                tr("Choose the Suggested Features"), [&](Project& edited) { setClassifier(edited, classifier); },
                mergeId);
            noteLeftOut(suggestion.leftOut);
        });
}

void FeatureChooser::noteLeftOut(const std::vector<int>& variables) {
    suggested_ = document().classifier().features;
    leftOut_ = variables;
    wantsNewList_ = true;
    refreshLater();
}

bool FeatureChooser::isSuggestion() const {
    return suggesting_.running() || suggested_ == document().classifier().features;
}

void FeatureChooser::refresh(Changes changes) {
    const QSignalBlocker quiet(list_);
    const bool listAnew =
        std::exchange(wantsNewList_, false) || changes.testAnyFlags(Change::Replaced | Change::Structure);
    if (listAnew) {
        listVariables();
        filter();
    }
    if (listAnew || changes != Change::Selection) {
        showRoles();
    }
    if (listAnew || changes.testFlag(Change::Selection)) {
        showSelection();
    }
}

void FeatureChooser::listVariables() {
    // Features come first, so that they are in sight. Ticking one later does not move it from under the pointer.
    const Network& network = document().network();
    const std::vector<VariableRole> roles = rolesOf(network, document().classifier());
    std::vector<int> variables = document().classifier().features;
    for (int variable = 0; variable < network.size(); ++variable) {
        if (roles[variable] != VariableRole::Feature) {
            variables.push_back(variable);
        }
    }
    const QString current = list_->currentItem() ? list_->currentItem()->text() : QString();
    list_->clear();
    for (const int variable : variables) {
        auto* item = new QListWidgetItem(document().displayNames()[variable]);
        item->setData(Qt::UserRole, variable);
        item->setCheckState(Qt::Unchecked);
        item->setToolTip(plainToolTip(item->text() + '\n' + toQt(joinNames(network[variable].states, 8))));
        list_->addItem(item);
        if (item->text() == current) {
            list_->setCurrentItem(item, QItemSelectionModel::NoUpdate);
        }
    }
}

void FeatureChooser::showRoles() {
    const std::vector<VariableRole> roles = rolesOf(document().network(), document().classifier());
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        const VariableRole role = roles[variableOf(*item)];
        item->setCheckState(role == VariableRole::Feature ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, role != VariableRole::Class));
    }
    QString text = tr("%Ln feature(s) chosen.", nullptr, static_cast<int>(document().classifier().features.size()));
    const bool someLeftOut = !suggesting_.running() && !leftOut_.empty() && isSuggestion();
    if (suggesting_.running()) {
        text = tr("Choosing features…");
    } else if (someLeftOut) {
        text += '\n' + tr("%Ln left out, to keep compiling quick.", nullptr, static_cast<int>(leftOut_.size()));
    }
    useAll_->setVisible(someLeftOut);
    count_->setText(text);
}

void FeatureChooser::showSelection() {
    const std::vector<int>& selected = document().pointing().selection().variables;
    list_->clearSelection();
    for (int row = 0; !selected.empty() && row < list_->count(); ++row) {
        if (variableOf(*list_->item(row)) == selected.back()) {
            list_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
        }
    }
}

void FeatureChooser::filter() {
    const Network& network = document().network();
    const QString wanted = search_->text().trimmed();
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        const int variable = variableOf(*item);
        const QString name = variable < network.size() ? toQt(network[variable].name) : QString();
        item->setHidden(!item->text().contains(wanted, Qt::CaseInsensitive) &&
                        !name.contains(wanted, Qt::CaseInsensitive));
    }
}

std::vector<int> FeatureChooser::listed() const {
    std::vector<int> variables;
    for (int row = 0; row < list_->count(); ++row) {
        if (!list_->item(row)->isHidden()) {
            variables.push_back(variableOf(*list_->item(row)));
        }
    }
    return variables;
}

void FeatureChooser::setFeatures(std::vector<int> variables, bool chosen) {
    std::erase_if(variables, [this](int variable) {
        return variable >= document().network().size() ||
               std::ranges::count(document().classifier().classes, variable) > 0;
    });
    const auto count = static_cast<int>(variables.size());
    document().edit(
        chosen ? tr("Add %n Feature(s)", nullptr, count) : tr("Remove %n Feature(s)", nullptr, count),
        [&](Project& project) { setRole(project, variables, chosen ? VariableRole::Feature : VariableRole::Hidden); });
}

} // namespace oddscope::ui
