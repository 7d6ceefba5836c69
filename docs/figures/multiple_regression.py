"""Figures of week5/multiple-regression."""

import numpy as np
from matplotlib.figure import Figure

from figures.common import DATA, ERROR, LINE, X2, A, B, Translate, X, Y
from linreg import Model, least_squares, mse

TABLE = np.column_stack([X, X2])


def planes(t: Translate) -> Figure:
    panels = {
        t("공부 시간만 쓴 평면", "Study hours alone"): Model([A, 0], B),
        t("최적의 평면", "Best plane"): least_squares(TABLE, Y),
    }
    study, tutoring = np.meshgrid(np.linspace(1, 9, 5), np.linspace(0, 4, 3))
    floor = np.column_stack([study.ravel(), tutoring.ravel()])
    figure = Figure(figsize=(4.8, 7.6))
    for row, (name, model) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(2, 1, row, projection="3d", computed_zorder=False)
        heights, predicted = model.predict(floor).reshape(study.shape), model.predict(TABLE)
        axes.plot_surface(
            study, tutoring, heights, color=LINE, edgecolor=LINE, alpha=0.2, shade=False, lw=0.5
        )
        for x1, x2, y, y_hat in zip(X, X2, Y, predicted, strict=True):
            axes.plot([x1, x1], [x2, x2], [y_hat, y], color=ERROR, linewidth=2.5)
        axes.plot(X, X2, Y, "o", color=DATA, markersize=6)
        axes.set(xlabel=t("공부 시간", "Study hours"), ylabel=t("과외 시간", "Tutoring hours"))
        axes.set(xticks=X, yticks=[0, 2, 4], zticks=[80, 90, 100], zlim=(78, 101))
        axes.set(zlabel=t("성적", "Score"))
        axes.set_title(f"{name}: MSE {mse(Y, predicted):.3g}", fontsize=12, y=0.95)
        for axis in axes.xaxis, axes.yaxis, axes.zaxis:
            axis.pane.set_visible(False)
            axis.labelpad = 9
        axes.view_init(elev=20, azim=-118)
        axes.set_box_aspect((4, 3, 3), zoom=0.85)  # or the tight crop cuts the z label off
    return figure
