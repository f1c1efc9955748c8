#pragma once

#include "ui/document/panel.h"
#include "ui/panels/explain/reason_page.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace oddscope::ui {

class BaselineRow;
class GoalBox;
class ReasonGrid;
class ReasonList;
class TermsTable;
class WishRow;
struct ExplanationChoice;

/// Lists one kind of explanation of the Document's instance, and highlights the selected one.
class ReasonPanel : public Panel {
    Q_OBJECT

public:
    ReasonPanel(Document& document, Highlight::Kind kind, QWidget* parent = nullptr);

    /// For its tab.
    QString title() const;

protected:
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    using Kind = Highlight::Kind;
    struct Words;
    Words words() const;
    QLayout* makeChoices();
    QLayout* makeFooter();
    void makeRoomForTheList();

    /// How many are listed at first, and how many Show More adds.
    std::size_t pageLength() const;
    void refreshChoices(Changes changes);
    ReasonRequest request() const;
    /// The present answer, as far as the page depends on it: a search for recourse need not start again with each.
    std::tuple<AnswerPtr, std::optional<Basis>, Instance> answerKey() const;
    bool requireReasons(const Answer& answer);
    void present(const std::shared_ptr<const ReasonPage>& page);
    void presentNothing(const QString& why);
    void chooseForm();
    /// The selected reason, unless the list is of an earlier answer.
    const ListedReason* currentReason() const;
    void highlightSelection();
    void followHighlight();
    void requestSelection(const ExplanationChoice& choice);

    Kind kind_;
    Answers& answers_;
    Steady<ReasonPage> pages_;
    std::shared_ptr<const ReasonPage> page_; ///< what the list shows
    std::size_t mostListed_;
    int requestedPlace_ = 0;        ///< to select once the list has arrived; 0 for none
    std::optional<bool> wantsGrid_; ///< once the user has chosen

    EmptyState* emptyState_ = nullptr;
    QLabel* promise_;
    ReasonList* list_; ///< holds the selection, even while the grid shows it
    QLabel* status_;
    QBoxLayout* body_;
    QPushButton* stop_ = nullptr;
    QPushButton* more_ = nullptr;
    QPushButton* apply_ = nullptr;

    // Each kind has only some of these.
    ReasonGrid* grid_ = nullptr;
    QPushButton* gridButton_ = nullptr;
    WishRow* wishes_ = nullptr;
    BaselineRow* baselines_ = nullptr;
    GoalBox* goal_ = nullptr;
    TermsTable* terms_ = nullptr;
};

} // namespace oddscope::ui
