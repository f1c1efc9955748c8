#include "ui/panels/explain/headline.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>

namespace oddscope::ui {

Headline::Headline()
    : marker_(new QLabel), text_(named(headingLabel(), "headline", {})),
      detail_(named(hintLabel(), "headlineDetail", {})) {
    for (QLabel* label : {text_, detail_}) {
        label->setMinimumWidth(1); // a long name must not widen the panel
    }
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(marker_, 0, Qt::AlignTop);
    row->addWidget(text_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(detail_);
}

void Headline::present(int decision, const QString& text, const QString& detail) {
    QFont large = text_->font();
    large.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF() * 1.4);
    text_->setFont(large);
    text_->setText(text);
    marker_->setPixmap(classIcon(decision).pixmap(text_->fontMetrics().height()));
    marker_->setHidden(decision < 0);
    detail_->setText(detail);
    detail_->setHidden(detail.isEmpty());
}

} // namespace oddscope::ui
