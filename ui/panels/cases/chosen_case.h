#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace oddscope::ui {

class CaseList;
class Document;

/// Makes the chosen row of a list the Document's instance, tells its reason in words, and leads on to Explain.
class ChosenCase : public QWidget {
    Q_OBJECT

public:
    /// `list` must outlive it.
    ChosenCase(Document& document, CaseList& list);

protected:
    void changeEvent(QEvent* event) override;

private:
    void keepTwoLines();
    void describe();
    void load(int row);
    void explain();

    Document& document_;
    const CaseList& list_;
    QLabel* words_;
    QScrollArea* area_;
    QPushButton* explain_;
};

} // namespace oddscope::ui
