#include "ui/plots/plot.h"

#include "ui/common/file_dialogs.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/plots/plot_text.h"

#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QHBoxLayout>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QToolButton>

namespace oddscope::ui {

Plot::Plot(const char* name, const QString& accessibleName, QWidget* parent)
    : QCustomPlot(parent), tools_(new QWidget(this)) {
    identify(this, name, accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumSize(160, 120);
    QLocale numbers;
    numbers.setNumberOptions(QLocale::OmitGroupSeparator);
    setLocale(numbers);

    auto* row = new QHBoxLayout(tools_);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    tools_->setCursor(Qt::ArrowCursor);
    export_ = addTool(tr("Export"), tr("Export Plot…"), "exportPlot");
    connect(export_, &QAction::triggered, this, &Plot::askAndExport);

    axisRect()->setMinimumMargins({15, toolsHeight(), 15, 15});
    restyle();
    connect(themeSignals(), &ThemeSignals::changed, this, &Plot::restyle);
    // QCustomPlot has queued a replot, and queues no other until one is made. The first resize will make it, so a plot
    // that is never shown is never drawn.
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
}

const Theme& Plot::look() const {
    return exportLook_ ? *exportLook_ : theme();
}

QPen Plot::pen(const QColor& color, double width, Qt::PenStyle style) {
    return {color, width * theme().scale, style, Qt::FlatCap, Qt::RoundJoin};
}

QCPScatterStyle Plot::marker(QCPScatterStyle::ScatterShape shape, const QColor& color, double size) const {
    return {shape, pen(look().text, 1), color, size * theme().scale};
}

void Plot::clear() {
    clearPlottables();
    clearItems();
    replot(rpQueuedReplot);
}

QCPGraph* Plot::addSeries(const QString& name, const QPen& linePen, const QVector<double>& x,
                          const QVector<double>& y) {
    QCPGraph* series = addGraph();
    series->setName(name);
    series->setPen(linePen);
    series->setData(x, y);
    if (name.isEmpty()) {
        series->removeFromLegend();
    }
    return series;
}

QCPItemStraightLine* Plot::addGuide(const QPointF& from, const QPointF& to, const QPen& linePen) {
    auto* guide = new QCPItemStraightLine(this);
    guide->point1->setCoords(from);
    guide->point2->setCoords(to);
    guide->setPen(linePen);
    return guide;
}

void Plot::showLegendBelow(int columns) {
    if (legend->layout() == axisRect()->insetLayout()) {
        auto* strip = new QCPLayoutGrid;
        const int row = plotLayout()->rowCount();
        plotLayout()->addElement(row, 0, strip);
        plotLayout()->setRowStretchFactor(row, 0.001);
        plotLayout()->setRowSpacing(0);
        strip->addElement(0, 0, legend);
    }
    legend->setWrap(columns);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setRowSpacing(0);
    legend->setVisible(true);
}

void Plot::restyle() {
    setBackground(look().canvas);
    for (QCPAxis* axis : findChildren<QCPAxis*>()) {
        styleAxis(*axis);
    }
    if (legend) {
        legend->setFont(smallFont());
        legend->setTextColor(look().text);
        legend->setBrush(look().canvas);
        legend->setBorderPen(Qt::NoPen);
        legend->setIconSize(qRound(24 * theme().scale), qRound(14 * theme().scale));
    }
    replot(rpQueuedReplot);
}

void Plot::styleAxis(QCPAxis& axis) {
    const QPen line = pen(look().line, 1);
    axis.setBasePen(line);
    axis.setTickPen(line);
    axis.setSubTickPen(Qt::NoPen);
    axis.setLabelColor(look().text);
    axis.setLabelFont(QApplication::font());
    axis.setTickLabelColor(look().mutedText);
    axis.setTickLabelFont(smallFont());
    axis.grid()->setPen(QPen(look().grid, 1));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

QAction* Plot::addTool(const QString& caption, const QString& text, const char* name) {
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(name) + QLatin1String("Action"));
    action->setIconText(caption);
    action->setToolTip(text);
    addAction(action);
    auto* button = named(new QToolButton, name, text);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    static_cast<QHBoxLayout*>(tools_->layout())->insertWidget(0, button);
    return action;
}

int Plot::toolsWidth() const {
    return tools_->sizeHint().width();
}

int Plot::toolsHeight() const {
    return tools_->sizeHint().height();
}

void Plot::placeTools() {
    tools_->setGeometry(QRect(QPoint(width() - toolsWidth(), 0), tools_->sizeHint()));
}

void Plot::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    if (hasFocus()) {
        QPainter painter(this);
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void Plot::resizeEvent(QResizeEvent* event) {
    QCustomPlot::resizeEvent(event);
    placeTools();
}

void Plot::changeEvent(QEvent* event) {
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        QMetaObject::invokeMethod(this, &Plot::placeTools, Qt::QueuedConnection);
    }
}

PlotNumbers Plot::numbers() const {
    return numbers_ ? numbers_() : numbersOf(*this);
}

void Plot::inLightTheme(const std::function<void()>& paint) {
    const auto wear = [this](const Theme* worn) {
        exportLook_ = worn;
        restyle();
        emit lookChanged();
    };
    Theme light = Theme::make(false);
    light.scale = theme().scale; // the type stays as large as it is on the screen
    wear(&light);
    const auto restore = qScopeGuard([&] { wear(nullptr); });
    paint();
}

QByteArray Plot::png() {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    inLightTheme([&] { toPixmap(0, 0, 2).save(&file, "PNG"); });
    return file.data();
}

QByteArray Plot::pdf() {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(accessibleName());
    writer.setResolution(logicalDpiX());
    writer.setPageSize(QPageSize(QSizeF(size()) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QCPPainter painter(&writer);
    painter.setMode(QCPPainter::pmVectorized);
    inLightTheme([&] { toPainter(&painter); });
    painter.end();
    return file.data();
}

void Plot::askAndExport() {
    const QString path = askSavePath(this, tr("Export Plot"), accessibleName(),
                                     {{tr("PNG image"), {QStringLiteral("png")}},
                                      {tr("PDF drawing"), {QStringLiteral("pdf")}},
                                      {tr("CSV table of the numbers"), {QStringLiteral("csv")}}});
    const auto is = [&](const char* suffix) { return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive); };
    if (!path.isEmpty()) {
        writeExport(this, path, is(".csv") ? toCsv(numbers()) : is(".pdf") ? pdf() : png());
    }
}

} // namespace oddscope::ui
