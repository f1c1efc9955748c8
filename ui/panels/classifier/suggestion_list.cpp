#include "ui/panels/classifier/suggestion_list.h"

#include "core/network/edit/roles.h"
#include "ui/common/layouts.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/document/document.h"

#include <QButtonGroup>
#include <QRadioButton>
#include <QStyle>
#include <QVBoxLayout>

namespace oddscope::ui {
namespace {

/// A long name is cut short, and does not widen the panel.
class ElidingRadioButton : public QRadioButton {
public:
    explicit ElidingRadioButton(const QString& text) : QRadioButton(plainMenuText(text)), whole_(text) {
        setAccessibleName(text);
        setToolTip(plainToolTip(text));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    int textIndent() const {
        return style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
               style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        setText(plainMenuText(fontMetrics().elidedText(whole_, Qt::ElideRight, width() - textIndent() - 2)));
    }

private:
    QString whole_;
};

} // namespace

SuggestionList::SuggestionList(Document& document)
    : Panel(document, Change::Structure | Change::Tables | Change::Classifier), rows_(new QVBoxLayout),
      buttons_(new QButtonGroup(this)), status_(hintLabel()),
      offers_([&document] { return document.revision(Change::Structure | Change::Tables); }) {
    identify(this, "suggestionList", tr("Suggested classifiers"));
    setHelpTopic(this, "classifier#suggestions");
    buttons_->setExclusive(false); // so that none is marked while the class is another one
    rows_->setSpacing(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 8);
    layout->addLayout(rows_);
    layout->addWidget(status_);
    connect(buttons_, &QButtonGroup::idClicked, this, &SuggestionList::take);
    watch(offers_);
}

void SuggestionList::refresh(Changes changes) {
    const QString& problem = document().networkProblem();
    if (problem.isEmpty()) {
        offers_.request([project = document().project()](const Control& control) {
            constexpr std::size_t most = 4;
            return offerClassifiers(project->network, most, control);
        });
    }
    // While only numbers change, the old rows stay until the new ones come.
    const auto offers = offers_.current() || changes.testFlag(Change::Structure) ? offers_.current() : shown_;
    if (std::exchange(shown_, offers) != offers) {
        for (QAbstractButton* button : buttons_->buttons()) {
            buttons_->removeButton(button);
        }
        removeWidgets(*rows_);
        QWidget* before = this; // new rows would otherwise be reached last
        for (int place = 0; offers && place < std::ssize(*offers); ++place) {
            rows_->addWidget(makeRow((*offers)[place], place));
            setFocusPolicy(Qt::TabFocus);
            setTabOrder(std::exchange(before, buttons_->button(place)), buttons_->button(place));
            setFocusPolicy(Qt::NoFocus);
        }
    }
    for (QAbstractButton* button : buttons_->buttons()) {
        button->setChecked((*shown_)[buttons_->id(button)].classifier.classes == document().classifier().classes);
    }
    status_->setText(!problem.isEmpty()  ? problem
                     : offers_.failure() ? offers_.failure()->text
                                         : tr("Looking for classifiers…"));
    status_->setHidden(offers != nullptr);
}

QWidget* SuggestionList::makeRow(const OfferedClassifier& offer, int place) {
    const bool predicts = offer.purpose == Purpose::Predict;
    const QString name = document().displayNames()[offer.classifier.classes.front()].simplified();
    const auto count = static_cast<int>(offer.classifier.features.size());
    auto* button = new ElidingRadioButton((predicts ? tr("Predict %1") : tr("Diagnose %1")).arg(name));
    button->setObjectName(QStringLiteral("suggestion%1").arg(place + 1));
    button->setAutoExclusive(false);
    buttons_->addButton(button, place);
    QLabel* source =
        hintLabel(predicts ? tr("from %Ln of its causes", nullptr, count) : tr("from %Ln finding(s)", nullptr, count));
    source->setIndent(button->textIndent());
    button->setAccessibleDescription(source->text());
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(button);
    column->addWidget(source);
    return column->parentWidget();
}

void SuggestionList::take(int place) {
    const auto offers = shown_;
    refreshNow();
    if (offers == shown_) { // and so still of these variables
        const OfferedClassifier& offer = (*offers)[place];
        document().edit(tr("Take a Suggestion"), [&](Project& project) { setClassifier(project, offer.classifier); });
        emit taken(offer.leftOut);
    }
    refreshLater();
}

} // namespace oddscope::ui
