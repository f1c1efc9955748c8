#include "ui/panels/verify/verdict_line.h"

#include "core/explain/verify/probability.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QGridLayout>
#include <QLocale>
#include <QPainter>
#include <QPushButton>

namespace oddscope::ui {

QIcon verdictIcon(CheckResult verdict) {
    const Theme& colors = theme();
    const QColor color = verdict == CheckResult::Holds   ? colors.good
                         : verdict == CheckResult::Fails ? colors.error
                                                         : colors.mutedText;
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(2, 2, 60, 60);
    painter.setPen(QPen(textColorOn(color), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (verdict == CheckResult::Holds) {
        painter.drawPolyline(QPolygon({{18, 33}, {28, 44}, {46, 22}}));
    } else if (verdict == CheckResult::Fails) {
        painter.drawLine(21, 21, 43, 43);
        painter.drawLine(21, 43, 43, 21);
    } else {
        painter.drawLine(20, 32, 44, 32);
    }
    return pixmap;
}

QString samplingNote(const Probability& probability) {
    if (probability.samples == 0) {
        return {};
    }
    return VerdictLine::tr("Exact probabilities would take too long. These come from %1 samples, with a margin for 95% "
                           "confidence.")
        .arg(QLocale().toString(probability.samples));
}

VerdictLine::VerdictLine(const char* name, const QString& accessibleName)
    : symbol_(new QLabel), label_(plainLabel()),
      button_(named(new QPushButton(tr("Show Counterexample")), "showCounterexample", tr("Show counterexample"))) {
    identify(this, name, accessibleName);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(symbol_, 0, 0, Qt::AlignTop);
    grid->addWidget(label_, 0, 1);
    grid->addWidget(button_, 1, 1, Qt::AlignLeft);
    grid->setColumnStretch(1, 1);
    button_->hide();
    connect(button_, &QPushButton::clicked, this, [this] { showCounterexample_(); });
}

void VerdictLine::setVerdict(CheckResult verdict, const QString& text, std::function<void()> showCounterexample) {
    symbol_->setPixmap(verdictIcon(verdict).pixmap(fontMetrics().height()));
    label_->setText(text);
    setAccessibleDescription(text);
    showCounterexample_ = std::move(showCounterexample);
    button_->setVisible(static_cast<bool>(showCounterexample_));
}

QString VerdictLine::text() const {
    return label_->text();
}

} // namespace oddscope::ui
