#include "ui/panels/cases/chosen_case.h"

#include "ui/common/scrolling.h"
#include "ui/common/sentences.h"
#include "ui/common/table_keys.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"
#include "ui/panels/cases/case_list.h"
#include "ui/panels/cases/case_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QPushButton>

namespace oddscope::ui {

ChosenCase::ChosenCase(Document& document, CaseList& list)
    : document_(document), list_(list), words_(named(plainLabel(), "caseDetail", {})),
      area_(named(scrolling(words_), "caseDetailArea", tr("The chosen case"))),
      explain_(named(new QPushButton(tr("Explain")), "explainCase", {})) {
    area_->setFocusPolicy(Qt::TabFocus);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepTwoLines();
    explain_->setToolTip(tr("Show this case in the Explain workspace."));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(8);
    layout->addWidget(area_, 1);
    layout->addWidget(explain_);

    connect(explain_, &QPushButton::clicked, this, &ChosenCase::explain);
    connect(&list, &CaseList::doubleClicked, this, &ChosenCase::explain);
    connect(addEnterAction(list, explain_->text()), &QAction::triggered, this, &ChosenCase::explain);
    connect(&list, &CaseList::chosen, this, &ChosenCase::load);
    connect(&list, &CaseList::rearranged, this, &ChosenCase::describe);
    connect(&list, &CaseList::reasonsCame, this, &ChosenCase::describe);
}

/// A height that followed the text would move the rows under the pointer.
void ChosenCase::keepTwoLines() {
    area_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
}

void ChosenCase::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        keepTwoLines();
    }
}

void ChosenCase::describe() {
    const std::optional<int> row = list_.chosenRow();
    words_->setText(row ? list_.shown().describe(*row)
                        : tr("Click a row to make it the instance, or a heading to sort by it."));
    area_->setAccessibleDescription(words_->text());
    explain_->setEnabled(row && list_.shown().inputAt(*row).instance);
}

void ChosenCase::load(int row) {
    describe();
    const ResultsPtr results = list_.shown().results();
    const Project& project = *results->project;
    const std::optional<Instance> instance = list_.shown().inputAt(row).instance;
    // The rows may be those of the classifier before the last edit.
    if (!instance || project.classifier.features != document_.classifier().features ||
        featureStateCounts(project.network, project.classifier) !=
            featureStateCounts(document_.network(), document_.classifier())) {
        return;
    }
    const int place = list_.shown().cases()[row];
    const std::optional<int> truth = results->rows[place].truth;
    Subject& subject = document_.subject();
    subject.setInstance(*instance);
    subject.caseRow.set({QFileInfo(subject.tableFile().path).fileName(), static_cast<int>(results->table->lines[place]),
                         truth ? decisionLabels(project.network, project.classifier)[*truth] : QString(),
                         results->project, *instance});
}

void ChosenCase::explain() {
    if (const std::optional<int> row = list_.chosenRow(); row && explain_->isEnabled()) {
        load(*row);
        document_.navigation().show(View::Explain);
    }
}

} // namespace oddscope::ui
