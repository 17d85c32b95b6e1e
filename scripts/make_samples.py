"""Makes up the data of the bundled samples and lessons, in English and in Chinese."""

from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent.parent / "resources" / "samples"
# In English, then in Chinese.
Words = tuple[str, str]
CHINESE_LEVELS = {"Centre": "市中心", "Harbour": "港区", "North": "城北"}
AREA, ROOMS, AGE, PRICE = ("area", "面积"), ("rooms", "房间数"), ("age", "房龄"), ("price", "价格")


def write(name: Words, about: Words, columns: dict[Words, list[str]]) -> None:
    for language, (preface, levels) in enumerate((("Made-up data: ", {}), ("虚构数据：", CHINESE_LEVELS))):
        rows = [
            ",".join(levels.get(cell, cell) for cell in cells)
            for cells in zip(*columns.values(), strict=True)
        ]
        lines = [f"# {preface}{about[language]}", ",".join(names[language] for names in columns), *rows]
        (FOLDER / f"{name[language]}.csv").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def written(values: np.ndarray, decimals: int = 0) -> list[str]:
    return ["" if np.isnan(value) else f"{value:.{decimals}f}" for value in values]


def houses(random: np.random.RandomState) -> None:
    area = np.clip(random.lognormal(4.65, 0.35, 200), 38, 260).round()
    rooms = np.clip(area / 34 + random.normal(0, 0.9, 200), 1, 7).round()
    age = random.randint(0, 60, 200).astype(float)
    district = random.choice(["Centre", "Harbour", "North"], 200)
    premium = np.select([district == "Centre", district == "Harbour"], [70, 35], 0)
    price = (
        90
        + 0.7 * area
        + 0.007 * area**2
        + 0.2 * area * rooms
        - 1.1 * age
        + premium
        + random.normal(0, 18, 200)
    )
    age[[7, 40, 88, 131]] = price[[59, 172]] = np.nan
    write(
        ("houses", "房价"),
        ("area in square metres and price in thousands", "面积单位为平方米，价格单位为万元"),
        {
            AREA: written(area),
            ROOMS: written(rooms),
            AGE: written(age),
            ("district", "城区"): list(district),
            PRICE: written(price),
        },
    )


def braking(random: np.random.RandomState) -> None:
    speed = np.sort(random.uniform(5, 150, 60)).round()
    distance = 0.2 * speed + 0.0068 * speed**2 + random.normal(0, 3, 60)
    write(
        ("braking", "刹车距离"),
        ("speed in km/h and stopping distance in metres", "车速单位为千米每小时，距离单位为米"),
        {("speed", "车速"): written(speed), ("distance", "距离"): written(np.abs(distance), 1)},
    )


def ice_cream(random: np.random.RandomState) -> None:
    celsius, sunshine = random.uniform(8, 36, 90).round(1), random.uniform(0, 12, 90).round(1)
    sales = 40 + 9 * celsius + 6 * sunshine + random.normal(0, 20, 90)
    write(
        ("ice-cream", "冰淇淋销量"),
        (
            "the temperature twice and hours of sunshine and cones sold",
            "两种单位的气温、日照小时数和售出的支数",
        ),
        {
            ("celsius", "摄氏度"): written(celsius, 1),
            ("kelvin", "开尔文"): written(celsius + 273.15, 2),
            ("sunshine", "日照"): written(sunshine, 1),
            ("sales", "销量"): written(sales),
        },
    )


def rents(random: np.random.RandomState) -> None:
    area = random.uniform(20, 110, 24).round()
    write(
        ("rents", "房租"),
        ("area in square metres and rent a month in hundreds", "面积单位为平方米，月租单位为百元"),
        {AREA: written(area), ("rent", "租金"): written(4 + 0.24 * area + random.normal(0, 2.2, 24), 1)},
    )


def flats(random: np.random.RandomState) -> None:
    area = random.uniform(35, 160, 40).round()
    rooms = np.clip(area / 80 + random.uniform(0, 3.6, 40), 1, 5).round()
    price = 30 + 1.6 * area + 38 * rooms + random.normal(0, 14, 40)
    write(
        ("flats", "公寓"),
        ("area in square metres and price in thousands", "面积单位为平方米，价格单位为万元"),
        {AREA: written(area), ROOMS: written(rooms), PRICE: written(price)},
    )


def gardens(random: np.random.RandomState) -> None:
    width, depth = random.uniform(2, 20, (2, 150)).round(1)
    sun, compost = random.uniform(2, 12, 150).round(1), (random.uniform(0, 10, 150) ** 2).round(1)
    harvest = (
        60 + 1.1 * width * depth - 2.2 * (sun - 7.5) ** 2 + 11 * np.sqrt(compost) + random.normal(0, 3, 150)
    )
    write(
        ("gardens", "菜园"),
        (
            "metres and hours of sun and kilograms of compost and of harvest",
            "长宽单位为米，日照为小时，肥料和收成为千克",
        ),
        {
            ("width", "宽"): written(width, 1),
            ("length", "长"): written(depth, 1),
            ("sun", "日照"): written(sun, 1),
            ("compost", "肥料"): written(compost, 1),
            ("harvest", "收成"): written(harvest, 1),
        },
    )


def crops(random: np.random.RandomState) -> None:
    for name, count in (
        (("crops", "作物"), 12),
        (("crops-validation", "作物-验证集"), 30),
        (("crops-test", "作物-测试集"), 30),
    ):
        warmth = random.permutation(np.linspace(-9, 9, count) + random.uniform(-0.6, 0.6, count)).round(1)
        crop = 50 + 1.2 * warmth - 0.35 * warmth**2 + random.normal(0, 3, count)
        write(
            name,
            (
                "degrees above the usual temperature and the crop in tonnes",
                "温差是比常年高出的度数，产量单位为吨",
            ),
            {("warmth", "温差"): written(warmth, 1), ("crop", "产量"): written(crop, 1)},
        )


if __name__ == "__main__":
    for make in (houses, braking, ice_cream, rents, flats, gardens):
        make(np.random.RandomState(7))
    # Twelve rows are few, and this draw shows the usual course of over- and underfitting clearly.
    crops(np.random.RandomState(15))
