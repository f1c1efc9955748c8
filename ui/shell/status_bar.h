#pragma once

#include <QStatusBar>

class QLabel;

namespace oddscope::ui {

class Document;
class StageManager;

/// Shows announcements, that the instance is only an example, and the way back to panels that were taken away.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, StageManager& stage);

    /// The place for a line about the diagram.
    QLabel& summary() const { return *summary_; }

private:
    QLabel* addLabel(const char* name);

    QLabel* example_;
    QLabel* summary_;
};

} // namespace oddscope::ui
