#pragma once

#include "ui/panels/algorithm/traced_run.h"

#include <QWidget>

namespace oddscope::ui {

/// The cached intervals of one edge and one sign in their order, around the place of the present coefficient.
class CacheStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::CacheStrip)

public:
    CacheStrip();

    void showStep(const TracedRun& run, std::size_t step, const TraceFrame& frame);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Chip {
        QString top;
        QString bottom;
        bool lit = false;
        bool gap = false; ///< no interval, but where the coefficient falls between them
    };

    QString caption_;
    QList<Chip> chips_;
    qsizetype centre_ = 0;
};

} // namespace oddscope::ui
