#pragma once

#include <QWidget>

namespace oddscope::ui {

/// A line that says how classes, features and hidden variables are drawn.
class RoleLegend : public QWidget {
    Q_OBJECT

public:
    explicit RoleLegend(QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace oddscope::ui
