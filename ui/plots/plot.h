#pragma once

#include "ui/plots/custom_plot.h"
#include "ui/plots/plot_numbers.h"

#include <functional>

namespace oddscope::ui {

struct Theme;

/// A QCustomPlot whose background, axes, legend and type follow the theme, and which exports itself from a button in
/// its corner and from its context menu. The owner colours the series from look(), and does so again on Change::Theme
/// and on lookChanged(). It also says what the plot shows, as its accessible description.
class Plot : public QCustomPlot {
    Q_OBJECT

public:
    /// `name` is the objectName. `accessibleName` is also the suggested name of exported files.
    Plot(const char* name, const QString& accessibleName, QWidget* parent = nullptr);

    /// The window's theme, except while a picture is exported: paper is white.
    const Theme& look() const;

    /// A pen that grows in presentation mode.
    static QPen pen(const QColor& color, double width = 2, Qt::PenStyle style = Qt::SolidLine);
    /// A marker that grows in presentation mode.
    QCPScatterStyle marker(QCPScatterStyle::ScatterShape shape, const QColor& color, double size = 9) const;

    /// Removes the series, guides and labels, and asks for a replot.
    void clear();
    /// A series without a name stays out of the legend and of the exported numbers.
    QCPGraph* addSeries(const QString& name, const QPen& linePen, const QVector<double>& x, const QVector<double>& y);
    /// A straight line across the whole plot, through two points.
    QCPItemStraightLine* addGuide(const QPointF& from, const QPointF& to, const QPen& linePen);
    /// Moves the legend out of the data's way, into rows of `columns` entries below it, and shows it.
    void showLegendBelow(int columns = 3);
    /// Styles the axes again; needed after adding axes or a colour scale.
    void restyle();

    /// Replaces numbersOf() as the source of the CSV file.
    void setNumbers(std::function<PlotNumbers()> source) { numbers_ = std::move(source); }
    PlotNumbers numbers() const;
    /// The picture in the light theme, at twice the screen's resolution or as vectors.
    QByteArray png();
    QByteArray pdf();
    /// Asks for a file, and writes what its suffix says.
    QAction* exportAction() const { return export_; }

signals:
    /// An export begins or ends. The series must be drawn again before this returns.
    void lookChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    /// Adds to the corner's buttons and to the context menu.
    QAction* addTool(const QString& caption, const QString& text, const char* name);
    /// How much of the top edge those buttons take, at its right end.
    int toolsWidth() const;
    int toolsHeight() const;

private:
    void styleAxis(QCPAxis& axis);
    void placeTools();
    void inLightTheme(const std::function<void()>& paint);
    void askAndExport();

    std::function<PlotNumbers()> numbers_;
    const Theme* exportLook_ = nullptr;
    QWidget* tools_;
    QAction* export_;
};

} // namespace oddscope::ui
