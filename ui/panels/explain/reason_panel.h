#pragma once

#include "ui/document/panel.h"
#include "ui/panels/explain/reason_page.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace oddscope::ui {

class BaselineMenu;
class ReasonList;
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
    struct Words;
    Words words() const;
    QLayout* makeButtons();
    QLayout* makeBaselineRow();
    void makeRoomForTheList();

    bool requireReasons(const Answer& answer);
    void completeInstance();
    void present(const std::shared_ptr<const ReasonPage>& page);
    /// The selected reason, unless the list is of an earlier answer.
    const ListedReason* currentReason() const;
    QString status() const;
    void highlightSelection();
    void followHighlight();
    void requestSelection(const ExplanationChoice& choice);

    Highlight::Kind kind_;
    Answers& answers_;
    Derived<ReasonPage> pages_;
    std::shared_ptr<const ReasonPage> page_; ///< what the list shows
    std::size_t mostListed_;
    int requestedPlace_ = 0; ///< to select once the list has arrived; 0 for none

    EmptyState* emptyState_ = nullptr;
    QLabel* promise_;
    ReasonList* list_;
    QLabel* status_;
    QBoxLayout* footer_;
    BaselineMenu* baselines_ = nullptr;
    QLabel* baselineSummary_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* more_ = nullptr;
    QPushButton* apply_ = nullptr;
};

} // namespace oddscope::ui
