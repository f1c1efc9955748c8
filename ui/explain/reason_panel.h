#pragma once

#include "ui/document/panel.h"
#include "ui/explain/listing.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace oddscope::ui {

class BaselineMenu;
class ReasonList;

/// Lists one kind of explanation of the Document's instance, and highlights the selected one. Its objectName is "pi",
/// "mc" or "contrastive". The view option "explain.select" takes such a name and a place from 1, or "none".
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

    bool requireReasons(const Findings& findings);
    void completeInstance();
    void present(Listing listing);
    QString status() const;
    void highlightSelection();
    void followHighlight();
    void requestSelection(const QString& request);

    Highlight::Kind kind_;
    FindingsSource& source_;
    Job job_;
    Listing listing_;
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
