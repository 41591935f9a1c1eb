//! Bookmarks on a few subjects.

pub const BREAD: &[&str] = &[
    "Sourdough bread for beginners <https://crumb.example/sourdough-bread>",
    "Dark rye bread with caraway <https://crumb.example/rye-bread>",
    "No-knead focaccia bread <https://loaves.example/focaccia>",
    "How to feed a sourdough starter <https://crumb.example/starter>",
    "Baking baguettes with a crisp crust <https://loaves.example/baguettes>",
    "Whole wheat sandwich bread recipe <https://oven.example/whole-wheat>",
];
pub const NEW_BREAD: &str = "Seeded sourdough bread, step by step <https://crumb.example/seeded-sourdough>";

pub const STARS: &[&str] = &[
    "Choosing your first telescope <https://nightsky.example/first-telescope>",
    "How to see the rings of Saturn <https://nightsky.example/saturn>",
    "Meteor shower calendar for astronomy fans <https://comets.example/meteors>",
    "Finding the Andromeda galaxy <https://nightsky.example/andromeda>",
    "Total solar eclipse: when and where <https://comets.example/eclipse>",
    "The moons of Jupiter through a telescope <https://planets.example/jupiter>",
];

pub const PYTHON: &[&str] = &[
    "Python list comprehensions explained <https://snakes.example/comprehensions>",
    "Python decorators, a primer <https://snakes.example/decorators>",
    "asyncio: asynchronous I/O in Python <https://docs.python.org/3/library/asyncio.html>",
    "Packaging a Python project with pip <https://wheels.example/packaging>",
    "Python dataclasses by example <https://wheels.example/dataclasses>",
    "Reading a CSV file in Python <https://snakes.example/csv>",
];

pub const GARDEN: &[&str] = &[
    "When to prune roses in the garden <https://trowel.example/roses>",
    "Making compost for a vegetable garden <https://soil.example/compost>",
    "Growing tomatoes from seeds - YouTube <https://www.youtube.com/watch?v=tomatoes>",
    "Best perennials for shade? : r/gardening <https://www.reddit.com/r/gardening/comments/shade>",
    "Raised bed gardening - Wikipedia <https://en.wikipedia.org/wiki/Raised_bed_gardening>",
    "GitHub - ada/plot: Plan the plants of a vegetable garden <https://github.com/ada/plot>",
];

pub const BANKING: &[&str] = &[
    "Compare savings accounts and interest rates <https://rates.example/savings>",
    "How to make a monthly budget <https://thrift.example/budget>",
    "Mortgage repayment calculator <https://rates.example/mortgage>",
    "Paying off credit card debt <https://thrift.example/debt>",
    "How much to save for retirement <https://nestegg.example/retirement>",
    "What is a good credit score? <https://nestegg.example/credit-score>",
];

pub const SOUPS_IN_RUSSIAN: &[&str] = &[
    "Рецепт борща со сметаной <https://kastrulya.example/1>",
    "Куриный суп с лапшой: простой рецепт <https://kastrulya.example/2>",
    "Рецепт грибного супа <https://povar.example/3>",
    "Щи из квашеной капусты, рецепт бабушки <https://kastrulya.example/4>",
    "Гороховый суп: рецепт с копченостями <https://povar.example/5>",
];

pub const TRAINS_IN_CHINESE: &[&str] = &[
    "北京到上海高铁时刻表 <https://tielu.example/1>",
    "高铁退票和改签规定 <https://tielu.example/2>",
    "广州南站高铁换乘指南 <https://chuxing.example/3>",
    "高铁二等座和一等座的区别 <https://chuxing.example/4>",
    "成都到西安高铁要多久 <https://tielu.example/5>",
];

/// A subject that no topic covers, in a script that the model cannot read.
pub const BELLS_IN_RUSSIAN: &[&str] = &[
    "Колокола старого Ростова <https://a.example/1>",
    "Как отливают колокола <https://b.example/2>",
    "Колокола и их голоса <https://c.example/3>",
    "Самые тяжёлые колокола мира <https://d.example/4>",
];
