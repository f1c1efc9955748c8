#pragma once

#include <QWidget>

namespace oddscope::ui {

class DiagramView;

/// Says under the view what each lit path means. Its height is fixed, so that the view never jumps.
class LegendStrip : public QWidget {
    Q_OBJECT

public:
    explicit LegendStrip(const DiagramView& view, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const DiagramView& view_;
};

} // namespace oddscope::ui
