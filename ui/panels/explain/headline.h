#pragma once

#include <QWidget>

class QLabel;

namespace oddscope::ui {

/// A decision in large type beside its mark, and a quiet line below it.
class Headline : public QWidget {
    Q_OBJECT

public:
    Headline();

    /// A negative `decision` has no mark, and an empty `detail` takes no room.
    void present(int decision, const QString& text, const QString& detail);

private:
    QLabel* marker_;
    QLabel* text_;
    QLabel* detail_;
};

} // namespace oddscope::ui
