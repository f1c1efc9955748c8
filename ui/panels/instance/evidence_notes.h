#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace oddscope::ui {

class Document;

/// Says what the list of features cannot: that its states are an example's, and what is observed besides them.
class EvidenceNotes : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceNotes(Document& document);

    void refresh();

private:
    void showExample();
    void showOtherFindings();

    Document& document_;
    QLabel* example_;
    QPushButton* dropExample_;
    QLabel* others_;
    QPushButton* addOthers_;
    QPushButton* clearOthers_;
};

} // namespace oddscope::ui
