"""Makes up the bundled samples."""

from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent.parent / "resources" / "samples"


def write(name: str, about: str, columns: dict[str, list[str]]) -> None:
    rows = [",".join(cells) for cells in zip(*columns.values(), strict=True)]
    lines = [f"# Made-up data: {about}", ",".join(columns), *rows]
    (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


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
    columns = {
        "area": written(area),
        "rooms": written(rooms),
        "age": written(age),
        "district": list(district),
    }
    write("houses.csv", "area in square metres and price in thousands", {**columns, "price": written(price)})


def braking(random: np.random.RandomState) -> None:
    speed = np.sort(random.uniform(5, 150, 60)).round()
    distance = 0.2 * speed + 0.0068 * speed**2 + random.normal(0, 3, 60)
    columns = {"speed": written(speed), "distance": written(np.abs(distance), 1)}
    write("braking.csv", "speed in km/h and stopping distance in metres", columns)


def ice_cream(random: np.random.RandomState) -> None:
    celsius, sunshine = random.uniform(8, 36, 90).round(1), random.uniform(0, 12, 90).round(1)
    sales = 40 + 9 * celsius + 6 * sunshine + random.normal(0, 20, 90)
    columns = {"celsius": written(celsius, 1), "kelvin": written(celsius + 273.15, 2)}
    columns |= {"sunshine": written(sunshine, 1), "sales": written(sales)}
    write("ice-cream.csv", "the temperature twice and hours of sunshine and cones sold", columns)


if __name__ == "__main__":
    for make in (houses, braking, ice_cream):
        make(np.random.RandomState(7))
