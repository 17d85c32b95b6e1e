<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>ThetaLab</name>
    <message>
      <source> Lack of fit among repeated rows: {test}.</source>
      <translation>重复样本的失拟检验：{test}。</translation>
    </message>
    <message>
      <source> · with a guess: {count:,}</source>
      <translation> · 含推测：{count:,}</translation>
    </message>
    <message>
      <source>&amp;About ThetaLab</source>
      <translation>关于 ThetaLab(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Appearance</source>
      <translation>外观(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Bring the selected rows to the top</source>
      <translation>将选中的行置顶(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Coefficients…</source>
      <translation>系数(&amp;C)…</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>数据(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Data with fitted values…</source>
      <translation>数据及拟合值(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Edit the lesson</source>
      <translation>编辑课程(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Exclude the selected rows</source>
      <translation>排除选中的行(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>导出(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Fill the window with</source>
      <translation>铺满窗口(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Go to</source>
      <translation>转到(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>手册(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New blank table</source>
      <translation>新建空白表格(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next step</source>
      <translation>下一页(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;NumPy script…</source>
      <translation>NumPy 脚本(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;Octave or MATLAB script…</source>
      <translation>Octave 或 MATLAB 脚本(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Pin this model</source>
      <translation>固定此模型(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Presentation</source>
      <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Previous step</source>
      <translation>上一页(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Record a lesson</source>
      <translation>录制课程(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reset the layout</source>
      <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Restore the selected rows</source>
      <translation>恢复选中的行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Save as Excel or LaTeX…</source>
      <translation>另存为 Excel 或 LaTeX(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Show</source>
      <translation>显示(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Show the lesson</source>
      <translation>显示课程(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Sort ascending</source>
      <translation>升序排列(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>停止(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Text size</source>
      <translation>文字大小(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Type</source>
      <translation>类型(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>--baseline takes COLUMN=LEVEL for a category of the model, and “{text}” names none.</source>
      <translation>--baseline 的格式是“列名=类别”，且该列须是模型中的分类变量；“{text}”不符合。</translation>
    </message>
    <message>
      <source>--momentum needs --optimiser momentum.</source>
      <translation>--momentum 需要与 --optimiser momentum 一起使用。</translation>
    </message>
    <message>
      <source>--{name} {best} has the least validated RMSE, {rmse} ({method}).</source>
      <translation>--{name} {best} 的验证 RMSE 最小，为 {rmse}（{method}）。</translation>
    </message>
    <message>
      <source>1 row</source>
      <translation>1 行</translation>
    </message>
    <message>
      <source>1 row used</source>
      <translation>使用 1 个样本</translation>
    </message>
    <message>
      <source>1 step</source>
      <translation>1 步</translation>
    </message>
    <message>
      <source>3-D</source>
      <translation>三维</translation>
    </message>
    <message>
      <source>95% confidence interval</source>
      <translation>95% 置信区间</translation>
    </message>
    <message>
      <source>95% confidence interval in original units</source>
      <translation>95% 置信区间（原始单位）</translation>
    </message>
    <message>
      <source>95% for a new row</source>
      <translation>95% 预测带</translation>
    </message>
    <message>
      <source>95% for the mean</source>
      <translation>95% 置信带</translation>
    </message>
    <message>
      <source>95% high</source>
      <translation>95% 上限</translation>
    </message>
    <message>
      <source>95% low</source>
      <translation>95% 下限</translation>
    </message>
    <message>
      <source>95% prediction interval</source>
      <translation>95% 预测区间</translation>
    </message>
    <message>
      <source>95% prediction interval in original units</source>
      <translation>95% 预测区间（原始单位）</translation>
    </message>
    <message>
      <source>A Wald test of the listed features by the chosen errors, not a ratio of mean squares.</source>
      <translation>按所选标准误对列出的特征做 Wald 检验，不是均方之比。</translation>
    </message>
    <message>
      <source>A category, a few gaps, and room to improve</source>
      <translation>含分类变量和缺失值，有待改进</translation>
    </message>
    <message>
      <source>A cell has more than the {limit:,} characters that Excel takes. Export as CSV instead.</source>
      <translation>有单元格超过了 Excel 允许的 {limit:,} 个字符。请改为导出 CSV。</translation>
    </message>
    <message>
      <source>A check fails only on a large effect with p &lt; {level}.</source>
      <translation>只有影响较大且 p &lt; {level} 时，诊断才不通过。</translation>
    </message>
    <message>
      <source>A column needs a name.</source>
      <translation>列名不能为空。</translation>
    </message>
    <message>
      <source>A column, or a formula such as 1/x^2:</source>
      <translation>一个列名，或一个公式（如 1/x^2）：</translation>
    </message>
    <message>
      <source>A curve that needs powers</source>
      <translation>需要高次项的曲线</translation>
    </message>
    <message>
      <source>A feature computed from the data.</source>
      <translation>由数据算出的特征。</translation>
    </message>
    <message>
      <source>A file</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>A forecast has from 1 to {limit:,} periods.</source>
      <translation>预测的期数应在 1 到 {limit:,} 之间。</translation>
    </message>
    <message>
      <source>A forecast needs a model with one date among its inputs.</source>
      <translation>要预测未来，模型的输入中应恰好有一个日期。</translation>
    </message>
    <message>
      <source>A forecast needs at least two different dates.</source>
      <translation>要预测未来，至少需要两个不同的日期。</translation>
    </message>
    <message>
      <source>A formula may have at most {limit:,} characters.</source>
      <translation>公式最多只能有 {limit:,} 个字符。</translation>
    </message>
    <message>
      <source>A formula may nest at most {limit} steps.</source>
      <translation>公式最多只能嵌套 {limit} 层。</translation>
    </message>
    <message>
      <source>A formula…</source>
      <translation>公式…</translation>
    </message>
    <message>
      <source>A gap in a new row is filled from the training rows.</source>
      <translation>新样本中的缺失值会根据训练样本填补。</translation>
    </message>
    <message>
      <source>A larger α takes longer steps. Past the mark they overshoot, and J rises.</source>
      <translation>α 越大，步长越大。超过标记后，每一步都会越过最低点，J 反而上升。</translation>
    </message>
    <message>
      <source>A line closer to the dots has a lower cost: this one has J = 11.42. Drag the two squares on the line, and see how low you can get J.</source>
      <translation>直线离各点越近，代价越小：这一条的 J = 11.42。拖动直线上的两个方块，看看你能把 J 降到多低。</translation>
    </message>
    <message>
      <source>A new row's scatter depends on its weight, which needs {names}, so only the mean has an interval.</source>
      <translation>新样本的波动取决于它的权重，而权重需要 {names}，所以只有均值有区间。</translation>
    </message>
    <message>
      <source>A penalty shrinks the θ of features, and this model has none.</source>
      <translation>惩罚项会缩小各特征的 θ，而这个模型没有特征。</translation>
    </message>
    <message>
      <source>A perfect fit: only rounding is left in the residuals, so there are no standard errors or p-values.</source>
      <translation>完全拟合：残差中只剩舍入误差，因此没有标准误和 p 值。</translation>
    </message>
    <message>
      <source>A pinned model or a step of the lesson has lost exclusions or edits, since the data no longer has their rows. Undo brings them back.</source>
      <translation>数据中已没有相应的行，因此固定的模型或课程的某一页丢失了排除或编辑。撤销即可恢复。</translation>
    </message>
    <message>
      <source>A polynomial of degree 10 goes through nearly every dot, and its training RMSE is 0.2. But it bends to follow the noise, and shoots off at both ends. On the validation rows its RMSE is 19. That is overfitting, or high variance.</source>
      <translation>10 次多项式几乎穿过每一个点，训练 RMSE 只有 0.2。但它为了迁就噪声而弯来弯去，在两端更是急剧偏离，验证 RMSE 高达 19。这叫过拟合，也叫高方差。</translation>
    </message>
    <message>
      <source>A project holds its data already read, so the reading options apply only to a file to predict.</source>
      <translation>项目中的数据已经读入，因此读取选项只适用于要预测的文件。</translation>
    </message>
    <message>
      <source>A quote that opens on line {line} is never closed, so the rows after it cannot be told apart. Close or remove it.</source>
      <translation>文件第 {line} 行开始的引号没有闭合，无法区分其后的各行。请补全或删除该引号。</translation>
    </message>
    <message>
      <source>A random {count:,} of the rows are shown.</source>
      <translation>随机显示其中 {count:,} 个样本。</translation>
    </message>
    <message>
      <source>A row beyond Cook's distance 0.5 sways the fit. The largest is {distance}, in {row}.</source>
      <translation>库克距离超过 0.5 的样本对拟合影响较大。最大值为 {distance}，在{row}。</translation>
    </message>
    <message>
      <source>A row of weight 2 counts twice as much in the cost as one of weight 1.</source>
      <translation>权重为 2 的样本在代价中的分量是权重为 1 的样本的两倍。</translation>
    </message>
    <message>
      <source>A safe α for this optimiser, worked out from the data.</source>
      <translation>根据数据算出的、适合当前优化器的 α。</translation>
    </message>
    <message>
      <source>A search chose these terms on the same rows, so p-values are withheld and the errors are too small.</source>
      <translation>这些项是在同一批样本上搜索出来的，因此不给出 p 值，标准误也偏小。</translation>
    </message>
    <message>
      <source>A sheet has at most {limit:,} columns.</source>
      <translation>一张工作表最多有 {limit:,} 列。</translation>
    </message>
    <message>
      <source>A sheet of {name} spans more cells than there is memory for. Delete any cells that lie far from the table, or save the table as CSV.</source>
      <translation>{name} 中有工作表的范围太大，内存不够。请删除远离表格的单元格，或将表格另存为 CSV。</translation>
    </message>
    <message>
      <source>A sine and a cosine, for a cycle that repeats.</source>
      <translation>一个正弦和一个余弦，用于周期性的变化。</translation>
    </message>
    <message>
      <source>A small p means that the larger model's extra features matter.</source>
      <translation>p 值小，说明较大模型多出的特征确有作用。</translation>
    </message>
    <message>
      <source>A step of descent</source>
      <translation>梯度下降的一步</translation>
    </message>
    <message>
      <source>A trend or a curve means {name} has more to tell the model.</source>
      <translation>若呈现趋势或曲线，说明“{name}”中还有模型未利用的信息。</translation>
    </message>
    <message>
      <source>A workbench for multivariate linear regression. It uses no network.</source>
      <translation>多元线性回归工作台，不使用网络。</translation>
    </message>
    <message>
      <source>AIC</source>
      <translation>AIC</translation>
    </message>
    <message>
      <source>About ThetaLab</source>
      <translation>关于 ThetaLab</translation>
    </message>
    <message>
      <source>Absorb (fixed effects)</source>
      <translation>吸收（固定效应）</translation>
    </message>
    <message>
      <source>Absorb the levels</source>
      <translation>吸收类别</translation>
    </message>
    <message>
      <source>Absorb {name}</source>
      <translation>吸收“{name}”</translation>
    </message>
    <message>
      <source>Absorbed</source>
      <translation>已吸收</translation>
    </message>
    <message>
      <source>Absorbed levels</source>
      <translation>被吸收的类别</translation>
    </message>
    <message>
      <source>Absorbed levels have no robust errors, so prediction intervals need classical errors.</source>
      <translation>被吸收的类别没有稳健标准误，因此预测区间需要使用普通标准误。</translation>
    </message>
    <message>
      <source>Absorbed: {names}.</source>
      <translation>已吸收：{names}。</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Actual against predicted</source>
      <translation>实际值与预测值</translation>
    </message>
    <message>
      <source>Actual {target}</source>
      <translation>{target}（实际值）</translation>
    </message>
    <message>
      <source>Adam</source>
      <translation>Adam</translation>
    </message>
    <message>
      <source>Adam does badly on batches when a feature has rare or extreme values.</source>
      <translation>当某个特征有罕见或极端的取值时，Adam 分批下降的效果很差。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a &amp;feature</source>
      <translation>添加特征(&amp;F)</translation>
    </message>
    <message>
      <source>Add a col&amp;umn…</source>
      <translation>添加列(&amp;U)…</translation>
    </message>
    <message>
      <source>Add a column</source>
      <translation>添加列</translation>
    </message>
    <message>
      <source>Add a polynomial of degree {degree}</source>
      <translation>添加 {degree} 次多项式</translation>
    </message>
    <message>
      <source>Add a ro&amp;w</source>
      <translation>添加行(&amp;W)</translation>
    </message>
    <message>
      <source>Add a step</source>
      <translation>添加一页</translation>
    </message>
    <message>
      <source>Add a test file</source>
      <translation>添加测试集文件</translation>
    </message>
    <message>
      <source>Add a validation file</source>
      <translation>添加验证集文件</translation>
    </message>
    <message>
      <source>Add the column {name}</source>
      <translation>添加列“{name}”</translation>
    </message>
    <message>
      <source>Add their sum as one feature</source>
      <translation>把它们的和添加为一个特征</translation>
    </message>
    <message>
      <source>Add {count} features</source>
      <translation>添加 {count} 个特征</translation>
    </message>
    <message>
      <source>Add {terms}</source>
      <translation>添加 {terms}</translation>
    </message>
    <message>
      <source>Add {term}</source>
      <translation>添加 {term}</translation>
    </message>
    <message>
      <source>Adjusted R²</source>
      <translation>调整 R²</translation>
    </message>
    <message>
      <source>After {count:,} steps</source>
      <translation>迭代满 {count:,} 步</translation>
    </message>
    <message>
      <source>After {count:,} steps, or when {rule}</source>
      <translation>走满 {count:,} 步，或{rule}时</translation>
    </message>
    <message>
      <source>Against the current model: {test}</source>
      <translation>与当前模型相比：{test}</translation>
    </message>
    <message>
      <source>Against the model before</source>
      <translation>与前一个模型相比</translation>
    </message>
    <message>
      <source>All but θ₀</source>
      <translation>不含 θ₀</translation>
    </message>
    <message>
      <source>All equal</source>
      <translation>全部相等</translation>
    </message>
    <message>
      <source>All figures</source>
      <translation>全部指标</translation>
    </message>
    <message>
      <source>All figures are those of step {step:,}.</source>
      <translation>以上均为第 {step:,} 步的数值。</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All of the target's variation.</source>
      <translation>目标的全部变异。</translation>
    </message>
    <message>
      <source>All pairs…</source>
      <translation>两两相乘…</translation>
    </message>
    <message>
      <source>All pairwise products</source>
      <translation>两两乘积</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>全部样本</translation>
    </message>
    <message>
      <source>All rows, used or not.</source>
      <translation>所有行，包括未使用的行。</translation>
    </message>
    <message>
      <source>All tables as an &amp;Excel workbook…</source>
      <translation>含全部表格的 Excel 工作簿(&amp;E)…</translation>
    </message>
    <message>
      <source>All the features together: {test}.</source>
      <translation>全部特征的整体检验：{test}。</translation>
    </message>
    <message>
      <source>All {count:,} notices</source>
      <translation>全部 {count:,} 条提示</translation>
    </message>
    <message>
      <source>All θ</source>
      <translation>全部 θ</translation>
    </message>
    <message>
      <source>Allow more iterations. {scaling}</source>
      <translation>请增加迭代步数。{scaling}</translation>
    </message>
    <message>
      <source>Allowed for</source>
      <translation>已考虑</translation>
    </message>
    <message>
      <source>Along</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Already excluded: {count:,}.</source>
      <translation>已排除 {count:,} 行。</translation>
    </message>
    <message>
      <source>Already in the model: {terms}.</source>
      <translation>模型中已有：{terms}。</translation>
    </message>
    <message>
      <source>An absorbed category: each level has an effect, which is not listed.</source>
      <translation>被吸收的类别变量：每个类别都有自己的效应，但不逐一列出。</translation>
    </message>
    <message>
      <source>An input to map the prediction over.</source>
      <translation>用作预测图坐标轴的输入。</translation>
    </message>
    <message>
      <source>An optimum is found for a model of 1 to {limit} inputs.</source>
      <translation>只能为有 1 到 {limit} 个输入的模型寻找最优点。</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Analysis of variance</source>
      <translation>方差分析</translation>
    </message>
    <message>
      <source>Another exponent…</source>
      <translation>其他指数…</translation>
    </message>
    <message>
      <source>Another file…</source>
      <translation>其他文件…</translation>
    </message>
    <message>
      <source>Another level…</source>
      <translation>其他类别…</translation>
    </message>
    <message>
      <source>Another scaling would not help.</source>
      <translation>换用其他缩放方式也没有帮助。</translation>
    </message>
    <message>
      <source>Any column will do, even one that is not in the model.</source>
      <translation>任何一列都可以，包括不在模型中的列。</translation>
    </message>
    <message>
      <source>Architecture</source>
      <translation>架构</translation>
    </message>
    <message>
      <source>As &amp;LaTeX</source>
      <translation>LaTeX(&amp;L)</translation>
    </message>
    <message>
      <source>As &amp;text</source>
      <translation>文本(&amp;T)</translation>
    </message>
    <message>
      <source>As a &amp;spreadsheet formula</source>
      <translation>电子表格公式(&amp;S)</translation>
    </message>
    <message>
      <source>As the degree rises, the training error only ever falls. The validation error falls and then rises again. Choose the degree where it is lowest, which here is 2.</source>
      <translation>次数越高，训练误差只会越小；验证误差却先降后升。应选择验证误差最小的次数，这里是 2。</translation>
    </message>
    <message>
      <source>As {name} goes from {low} to {high}, {target} falls by about {change}.</source>
      <translation>{name} 从 {low} 增至 {high} 时，{target} 约下降 {change}。</translation>
    </message>
    <message>
      <source>As {name} goes from {low} to {high}, {target} is lowest near {at}.</source>
      <translation>{name} 从 {low} 增至 {high} 时，{target} 在 {at} 附近最低。</translation>
    </message>
    <message>
      <source>As {name} goes from {low} to {high}, {target} peaks near {at}.</source>
      <translation>{name} 从 {low} 增至 {high} 时，{target} 在 {at} 附近最高。</translation>
    </message>
    <message>
      <source>As {name} goes from {low} to {high}, {target} rises by about {change}.</source>
      <translation>{name} 从 {low} 增至 {high} 时，{target} 约上升 {change}。</translation>
    </message>
    <message>
      <source>At an end of the training range: {names}.</source>
      <translation>已到训练范围的边界：{names}。</translation>
    </message>
    <message>
      <source>At the bottom of the bowl the gradient is 0. Solving that for θ gives the normal equation, θ = (XᵀX)⁻¹Xᵀy. It finds the minimum in one go, with no α, no steps and no need for scaling.</source>
      <translation>在碗底，梯度等于 0。由此解出 θ，就是正规方程 θ = (XᵀX)⁻¹Xᵀy。它一次就求出最低点，不需要 α，不需要迭代，也不需要缩放。</translation>
    </message>
    <message>
      <source>At the minimum</source>
      <translation>已到最小值点</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Axes</source>
      <translation>坐标轴</translation>
    </message>
    <message>
      <source>BIC</source>
      <translation>BIC</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Back to the original units</source>
      <translation>换算回原始单位</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>基准类别</translation>
    </message>
    <message>
      <source>Baseline levels</source>
      <translation>基准类别</translation>
    </message>
    <message>
      <source>Baseline, which the other levels are measured from:</source>
      <translation>基准类别（其他类别与它相比）：</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>Batches of {size:,}</source>
      <translation>每批 {size:,} 个样本</translation>
    </message>
    <message>
      <source>Before this step, J was {before}.</source>
      <translation>这一步之前，J 是 {before}。</translation>
    </message>
    <message>
      <source>Best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <source>Best: {point}</source>
      <translation>最佳：{point}</translation>
    </message>
    <message>
      <source>Bias and variance</source>
      <translation>偏差与方差</translation>
    </message>
    <message>
      <source>Big5 (Traditional Chinese)</source>
      <translation>Big5（繁体中文）</translation>
    </message>
    <message>
      <source>Both reach the least J, but their θ differ.</source>
      <translation>两种方法都使 J 最小，但 θ 不同。</translation>
    </message>
    <message>
      <source>Both solvers run on every change. This picks which solver's θ is used.</source>
      <translation>每次改动后两种方法都会求解，这里选择采用哪一个的 θ。</translation>
    </message>
    <message>
      <source>Braking distance</source>
      <translation>刹车距离</translation>
    </message>
    <message>
      <source>Breusch–Pagan {p}</source>
      <translation>Breusch–Pagan 检验 {p}</translation>
    </message>
    <message>
      <source>Building features</source>
      <translation>构造特征（英文）</translation>
    </message>
    <message>
      <source>Built with Qt for Python (LGPL), NumPy, SciPy, Apache Arrow and pyqtgraph.</source>
      <translation>基于 Qt for Python (LGPL)、NumPy、SciPy、Apache Arrow 和 pyqtgraph 构建。</translation>
    </message>
    <message>
      <source>But a harvest grows with the area, which is width times length. With that product as one more feature, the plane can twist, and the RMSE falls to 19. To make a product, select two features and click a×b.</source>
      <translation>可是收成取决于面积，也就是宽乘以长。把这个乘积加为新的特征，平面就能扭曲，RMSE 降到 19。要得到乘积，选中两个特征再点击 a×b。</translation>
    </message>
    <message>
      <source>By rows read</source>
      <translation>按已读样本数</translation>
    </message>
    <message>
      <source>By update</source>
      <translation>按更新次数</translation>
    </message>
    <message>
      <source>C&amp;lear cells</source>
      <translation>清空单元格(&amp;L)</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <source>Candidates tried: {count:,}.</source>
      <translation>已尝试 {count:,} 个候选特征。</translation>
    </message>
    <message>
      <source>Cells copied: {count:,}.</source>
      <translation>已复制 {count:,} 个单元格。</translation>
    </message>
    <message>
      <source>Cells edited</source>
      <translation>编辑过的单元格</translation>
    </message>
    <message>
      <source>Cells far from the table ({cells}) are skipped.</source>
      <translation>已跳过远离表格的单元格（{cells}）。</translation>
    </message>
    <message>
      <source>Centre the inputs</source>
      <translation>将输入中心化</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Change &amp;how it is read…</source>
      <translation>更改读取方式(&amp;H)…</translation>
    </message>
    <message>
      <source>Change how the data is read</source>
      <translation>更改读取方式</translation>
    </message>
    <message>
      <source>Change how the file is read.</source>
      <translation>更改文件的读取方式。</translation>
    </message>
    <message>
      <source>Change the batches</source>
      <translation>更改批量</translation>
    </message>
    <message>
      <source>Change the iterations</source>
      <translation>更改迭代次数</translation>
    </message>
    <message>
      <source>Change the lesson’s title</source>
      <translation>修改课程标题</translation>
    </message>
    <message>
      <source>Change the optimiser</source>
      <translation>更改优化器</translation>
    </message>
    <message>
      <source>Change the scaling</source>
      <translation>更改特征缩放</translation>
    </message>
    <message>
      <source>Change the solver</source>
      <translation>更改求解方法</translation>
    </message>
    <message>
      <source>Change the standard errors</source>
      <translation>更改标准误</translation>
    </message>
    <message>
      <source>Change the step’s text</source>
      <translation>修改此页的文字</translation>
    </message>
    <message>
      <source>Change the tolerance</source>
      <translation>更改容差</translation>
    </message>
    <message>
      <source>Change the type of {name}</source>
      <translation>更改“{name}”的类型</translation>
    </message>
    <message>
      <source>Change the validation</source>
      <translation>更改验证方法</translation>
    </message>
    <message>
      <source>Change α</source>
      <translation>更改 α</translation>
    </message>
    <message>
      <source>Change β</source>
      <translation>更改 β</translation>
    </message>
    <message>
      <source>Change λ</source>
      <translation>更改 λ</translation>
    </message>
    <message>
      <source>Changes that would lower the error</source>
      <translation>能降低误差的改动</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>Choose a file to predict</source>
      <translation>选择要预测的文件</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose how to read it…</source>
      <translation>选择读取方式…</translation>
    </message>
    <message>
      <source>Choose the held-out rows, or add a second file.</source>
      <translation>选择留出哪些样本，或添加另一个文件。</translation>
    </message>
    <message>
      <source>Choosing a model</source>
      <translation>选择模型（英文）</translation>
    </message>
    <message>
      <source>Classical errors</source>
      <translation>普通标准误</translation>
    </message>
    <message>
      <source>Clear cells</source>
      <translation>清空单元格</translation>
    </message>
    <message>
      <source>Clear the other curves</source>
      <translation>清除其他曲线</translation>
    </message>
    <message>
      <source>Click Measure to time both solvers on this computer.</source>
      <translation>点击“测量”，在本机上为两种解法计时。</translation>
    </message>
    <message>
      <source>Click anywhere to start from there.</source>
      <translation>点击任意位置，从那里开始下降。</translation>
    </message>
    <message>
      <source>Click one to add it or take it out.</source>
      <translation>点击一项可将其加入或移出模型。</translation>
    </message>
    <message>
      <source>Click or drag to select rows, with Ctrl to add. Scroll to zoom; arrow keys pan.</source>
      <translation>点击或拖动以选中行，按住 Ctrl 可追加。滚轮放大缩小，方向键平移。</translation>
    </message>
    <message>
      <source>Click the levels of “{name}” that mean the same.</source>
      <translation>点选“{name}”中含义相同的类别。</translation>
    </message>
    <message>
      <source>Click to add {term}</source>
      <translation>点击添加“{term}”</translation>
    </message>
    <message>
      <source>Click to rename.</source>
      <translation>点击可重命名。</translation>
    </message>
    <message>
      <source>Click to start here</source>
      <translation>点击从这里开始</translation>
    </message>
    <message>
      <source>Click to take out {term}</source>
      <translation>点击移除“{term}”</translation>
    </message>
    <message>
      <source>Cluster by {name}</source>
      <translation>按 {name} 聚类</translation>
    </message>
    <message>
      <source>Clustered by</source>
      <translation>聚类依据</translation>
    </message>
    <message>
      <source>Clustered errors</source>
      <translation>聚类标准误</translation>
    </message>
    <message>
      <source>Clustered errors need two or more clusters, and {name} is the same in every row.</source>
      <translation>聚类标准误至少需要两个组，而 {name} 在每一行都相同。</translation>
    </message>
    <message>
      <source>Clustered errors need {name} in every row, and it is missing in {rows}.</source>
      <translation>聚类标准误要求每一行都有 {name}，但它在{rows}缺失。</translation>
    </message>
    <message>
      <source>Clusters times features may be at most {limit:,}. Absorb the largest category.</source>
      <translation>组数与特征数之积不能超过 {limit:,}。请吸收类别最多的那一列。</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>系数</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Column summary</source>
      <translation>列摘要</translation>
    </message>
    <message>
      <source>Column: {name}</source>
      <translation>列：{name}</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>各列</translation>
    </message>
    <message>
      <source>Columns renamed</source>
      <translation>重命名的列</translation>
    </message>
    <message>
      <source>Columns that repeat each other</source>
      <translation>信息相互重复的列</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Compares the four scalings, each at its automatic α.</source>
      <translation>比较四种缩放方式，各自使用自动选取的 α。</translation>
    </message>
    <message>
      <source>Compost helps a lot at first, and then less and less. A square root has that shape, and unlike a square it never turns down. With √compost the RMSE is 3. The validated RMSE has fallen with it, so the gain is real.</source>
      <translation>肥料起初效果很明显，之后越来越小。平方根正是这种形状，而且不会像平方那样掉头向下。加入“√肥料”后 RMSE 是 3。验证 RMSE 也随之下降，说明改进是真实的。</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Constant in the rows used, so set aside with θ = 0: {names}.</source>
      <translation>以下特征在所有样本中取值相同，因此不参与计算，θ = 0：{names}。</translation>
    </message>
    <message>
      <source>Constant in the rows used: {names}.</source>
      <translation>在所有样本中取值相同：{names}。</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Contour</source>
      <translation>等高线</translation>
    </message>
    <message>
      <source>Contours of J</source>
      <translation>J 的等高线</translation>
    </message>
    <message>
      <source>Converged below this line</source>
      <translation>低于此线即为收敛</translation>
    </message>
    <message>
      <source>Converged by step {steps:,}: J agrees with the exact minimum.</source>
      <translation>到第 {steps:,} 步已收敛：J 与精确的最小值一致。</translation>
    </message>
    <message>
      <source>Converged by step {steps:,}: J agrees with the normal equation's minimum.</source>
      <translation>到第 {steps:,} 步已收敛：J 与正规方程的最小值一致。</translation>
    </message>
    <message>
      <source>Convert the target back to the units of its column.</source>
      <translation>将目标换算回该列原来的单位。</translation>
    </message>
    <message>
      <source>Converted back from {term}, the curve is a median, not a mean.</source>
      <translation>曲线由“{term}”换算而来，表示中位数而非均值。</translation>
    </message>
    <message>
      <source>Cook's distance</source>
      <translation>库克距离</translation>
    </message>
    <message>
      <source>Cook's distance {distance}</source>
      <translation>库克距离 {distance}</translation>
    </message>
    <message>
      <source>Copied the coefficients.</source>
      <translation>已复制系数。</translation>
    </message>
    <message>
      <source>Copied the equation.</source>
      <translation>已复制方程。</translation>
    </message>
    <message>
      <source>Copied the formula for {target}. Paste it into row 2 of a sheet with this table’s columns from A on, and fill down.</source>
      <translation>已复制 {target} 的公式。把本表的各列从 A 列起放入工作表，在第 2 行粘贴公式，再向下填充。</translation>
    </message>
    <message>
      <source>Copied the plot.</source>
      <translation>已复制图表。</translation>
    </message>
    <message>
      <source>Copied the table of models.</source>
      <translation>已复制模型对照表。</translation>
    </message>
    <message>
      <source>Copied. It needs the amsmath package.</source>
      <translation>已复制。需要 amsmath 宏包。</translation>
    </message>
    <message>
      <source>Copied. The names need XeLaTeX and a font that has their letters, as the ctex package gives.</source>
      <translation>已复制。其中的名称需要用 XeLaTeX 编译，并配上相应的字体，例如使用 ctex 宏包。</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy as &amp;LaTeX</source>
      <translation>复制为 LaTeX(&amp;L)</translation>
    </message>
    <message>
      <source>Copy coe&amp;fficients</source>
      <translation>复制系数(&amp;F)</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>复制详细信息</translation>
    </message>
    <message>
      <source>Copy e&amp;quation</source>
      <translation>复制方程(&amp;Q)</translation>
    </message>
    <message>
      <source>Copy every row, to paste into a spreadsheet.</source>
      <translation>复制所有行，以便粘贴到电子表格。</translation>
    </message>
    <message>
      <source>Copy for a &amp;word processor</source>
      <translation>复制到 Word 等文档(&amp;W)</translation>
    </message>
    <message>
      <source>Copy the &amp;plot</source>
      <translation>复制图表(&amp;P)</translation>
    </message>
    <message>
      <source>Copy the comparison</source>
      <translation>复制比较结果</translation>
    </message>
    <message>
      <source>Copy the table of models</source>
      <translation>复制模型对照表</translation>
    </message>
    <message>
      <source>Copying…</source>
      <translation>正在复制…</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>相关性</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>代价函数</translation>
    </message>
    <message>
      <source>Cost &amp;history…</source>
      <translation>代价记录(&amp;H)…</translation>
    </message>
    <message>
      <source>Cost J</source>
      <translation>代价函数 J</translation>
    </message>
    <message>
      <source>Cost curve</source>
      <translation>代价函数曲线</translation>
    </message>
    <message>
      <source>Cost history</source>
      <translation>代价记录</translation>
    </message>
    <message>
      <source>Count as data aga&amp;in</source>
      <translation>重新视为数据(&amp;I)</translation>
    </message>
    <message>
      <source>Count {value} as data in {name}</source>
      <translation>将“{name}”中的 {value} 视为数据</translation>
    </message>
    <message>
      <source>Current model</source>
      <translation>当前模型</translation>
    </message>
    <message>
      <source>Curves from a linear model</source>
      <translation>线性模型也能拟合曲线</translation>
    </message>
    <message>
      <source>Curves pinned on other data, features or λ are hidden, as their J is not this one.</source>
      <translation>在其他数据、特征或 λ 下固定的曲线已隐藏，因为它们的代价函数不同。</translation>
    </message>
    <message>
      <source>Daily wave</source>
      <translation>以一天为周期的波动</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>数据文件</translation>
    </message>
    <message>
      <source>Data that the model does not use.</source>
      <translation>模型没有用到的数据。</translation>
    </message>
    <message>
      <source>Data that the model uses.</source>
      <translation>模型用到的数据。</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Decimal comma</source>
      <translation>以逗号为小数点</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>Decimal point</source>
      <translation>以圆点为小数点</translation>
    </message>
    <message>
      <source>Declare a &amp;value missing…</source>
      <translation>指定缺失值(&amp;V)…</translation>
    </message>
    <message>
      <source>Declare a value missing</source>
      <translation>指定缺失值</translation>
    </message>
    <message>
      <source>Declare {value} missing in {name}</source>
      <translation>将“{name}”中的 {value} 视为缺失值</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Degree of {term}</source>
      <translation>次数（{term}）</translation>
    </message>
    <message>
      <source>Degree {degree}</source>
      <translation>{degree} 次</translation>
    </message>
    <message>
      <source>Degrees of freedom: how many independent pieces of information each sum holds.</source>
      <translation>自由度：每个平方和所含独立信息的个数。</translation>
    </message>
    <message>
      <source>Delete the step</source>
      <translation>删除此页</translation>
    </message>
    <message>
      <source>Descent converged at step {step:,}, with J = {cost}.</source>
      <translation>梯度下降在第 {step:,} 步收敛，J = {cost}。</translation>
    </message>
    <message>
      <source>Descent diverged at step {step:,}.</source>
      <translation>梯度下降在第 {step:,} 步发散。</translation>
    </message>
    <message>
      <source>Descent gets ever closer to the minimum, so it needs a rule for stopping. The usual one is to stop when a step lowers J by less than a tolerance E. With E = 0.001 it stops after 52 steps: a hair short of the minimum, as the notice says, but with the line in place.</source>
      <translation>梯度下降只会越来越接近最小值，所以需要规定何时停止。常用的办法是：某一步使 J 的降幅小于容差 E 就停。E = 0.001 时走 52 步停止。下方的提示说它比最小值还差一点点，但直线已经到位。</translation>
    </message>
    <message>
      <source>Descent reaches the same θ, step by step. So why use it at all? With n features, XᵀX has about n² entries, and inverting it takes about n³ operations. One step of descent takes only about m·n.</source>
      <translation>梯度下降一步步走，得到的也是这个 θ。那为什么还要用它？有 n 个特征时，XᵀX 约有 n² 个元素，求逆约需 n³ 次运算；而梯度下降走一步只需约 m·n 次。</translation>
    </message>
    <message>
      <source>Descent starts from this θ, in scaled units.</source>
      <translation>梯度下降从这个 θ（缩放后的单位）出发。</translation>
    </message>
    <message>
      <source>Descent starts from θ = ({theta}).</source>
      <translation>梯度下降从 θ = ({theta}) 开始。</translation>
    </message>
    <message>
      <source>Descent starts from θ = 0, where h(x) = 0 in every row.</source>
      <translation>梯度下降从 θ = 0 开始，此时每个样本都有 h(x) = 0。</translation>
    </message>
    <message>
      <source>Descent step</source>
      <translation>梯度下降的步数</translation>
    </message>
    <message>
      <source>Descent stopped short at step {step:,}, with J = {cost}.</source>
      <translation>梯度下降在第 {step:,} 步停止，尚未收敛，J = {cost}。</translation>
    </message>
    <message>
      <source>Descent stops</source>
      <translation>梯度下降的停止条件</translation>
    </message>
    <message>
      <source>Descent stops when a step lowers J by less. 0 turns this off.</source>
      <translation>某一步使 J 的降幅小于此值时即停止。0 表示不启用。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>自动识别</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>Distance to the minimum</source>
      <translation>到最小值点的距离</translation>
    </message>
    <message>
      <source>Distance to the minimum (%)</source>
      <translation>到最小值点的距离（%）</translation>
    </message>
    <message>
      <source>Distinct</source>
      <translation>不同取值</translation>
    </message>
    <message>
      <source>Distinct features</source>
      <translation>特征不重叠</translation>
    </message>
    <message>
      <source>Do not trust the errors of {levels}. A robust error misses the noise of a level that has only a row or two, or lies in one cluster.</source>
      <translation>{levels} 的标准误不可信。若某个类别只有一两行，或全在同一组中，稳健标准误会漏掉它自身的噪声。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Don’t save</source>
      <translation>不保存</translation>
    </message>
    <message>
      <source>Drag a square to set θ by hand.</source>
      <translation>拖动方块可手动设置 θ。</translation>
    </message>
    <message>
      <source>Drag through the descent. The early steps get the most room.</source>
      <translation>拖动以查看下降过程，靠前的步骤占的位置更宽。</translation>
    </message>
    <message>
      <source>Drag to change {name}. The curve is the prediction, on one scale for all inputs.</source>
      <translation>拖动以改变“{name}”。曲线是预测值，各输入使用同一比例尺。</translation>
    </message>
    <message>
      <source>Drag to turn it.</source>
      <translation>拖动可以旋转。</translation>
    </message>
    <message>
      <source>Durbin–Watson {value}</source>
      <translation>Durbin–Watson 值 {value}</translation>
    </message>
    <message>
      <source>Durbin–Watson {value}, or about {corrected:.2f} allowing for each level's own effect</source>
      <translation>Durbin–Watson 值 {value}；考虑各类别自身的效应后约为 {corrected:.2f}</translation>
    </message>
    <message>
      <source>E is in the units of J, so no one E suits all data. A relative tolerance compares each fall with J itself, and is ThetaLab’s default. Whichever you use, check that a smaller one does not lower J much further.</source>
      <translation>E 的单位与 J 相同，所以没有哪个 E 适合所有数据。相对容差把每步的降幅与 J 本身相比，是 ThetaLab 的默认做法。无论用哪种，都应试试把容差再调小，看 J 是否还会明显下降。</translation>
    </message>
    <message>
      <source>Each batch pulls θ its own way, and a smaller α or a larger batch calms that. {scaling}</source>
      <translation>每批样本都把 θ 往自己的方向拉；减小 α 或加大批量可以减轻这种抖动。{scaling}</translation>
    </message>
    <message>
      <source>Each curve shows how far θ still is from the minimum. Every scaling arrives, and the unscaled run does not. Scaling changes only the route: in the original units, the θ are the same as the exact ones.</source>
      <translation>每条曲线表示 θ 离最低点还有多远。三种缩放方式都能到达，不缩放的则没有。缩放只改变路线：换算回原始单位后，θ 与精确解相同。</translation>
    </message>
    <message>
      <source>Each dot is a flat, with its area x and its rent y. A line h(x) = θ₀ + θ₁x guesses the rent from the area. The solid line is level: it guesses 10 for every flat, which is too low for nearly all of them.</source>
      <translation>每个点是一个样本：一套房子的面积 x 和租金 y。直线 h(x) = θ₀ + θ₁x 根据面积来猜租金。图中的实线是水平的，对每套房子都猜 10，几乎全都猜低了。</translation>
    </message>
    <message>
      <source>Each is judged alone: take one, and the rest are ranked again.</source>
      <translation>每条建议都是单独评估的：采用一条后，其余的会重新排序。</translation>
    </message>
    <message>
      <source>Each level has its own effect and only about two rows, so streaks cannot show.</source>
      <translation>每个类别都有自己的效应，且只有两行左右，因此看不出误差是否连续偏向一侧。</translation>
    </message>
    <message>
      <source>Each level of {columns} has its own intercept, so its effect is first taken out of x and y.</source>
      <translation>{columns} 的每个类别都有自己的截距，所以先从 x 和 y 中扣除它的影响。</translation>
    </message>
    <message>
      <source>Each pinned model needs a name of its own.</source>
      <translation>每个固定的模型都需要一个不重复的名称。</translation>
    </message>
    <message>
      <source>Each point pulls on the fit by its weight, {weights}.</source>
      <translation>每个点对拟合的影响取决于它的权重 {weights}。</translation>
    </message>
    <message>
      <source>Each record takes two lines, which are read as one row.</source>
      <translation>每条记录占两行，已合并为一行。</translation>
    </message>
    <message>
      <source>Each record takes {count} lines, but line {line} has {cells} cells instead of {width}.</source>
      <translation>每条记录占 {count} 行，但第 {line} 行有 {cells} 个单元格，而不是 {width} 个。</translation>
    </message>
    <message>
      <source>Each record takes {count} lines, which are read as one row.</source>
      <translation>每条记录占 {count} 行，已合并为一行。</translation>
    </message>
    <message>
      <source>Each row of X and y is first multiplied by √w.</source>
      <translation>先把 X 和 y 的每一行乘以 √w。</translation>
    </message>
    <message>
      <source>Each row's error resembles that of the row before ({test}).</source>
      <translation>每个样本的误差都与上一个相近（{test}）。</translation>
    </message>
    <message>
      <source>Each solver's time, and how it grows with n</source>
      <translation>两种解法的用时，以及它如何随 n 增长</translation>
    </message>
    <message>
      <source>Each step reads all the rows, a few of them, or just one.</source>
      <translation>每一步读全部样本、一小批样本，或只读一个。</translation>
    </message>
    <message>
      <source>Each term is tested after all others but the products that contain it.</source>
      <translation>检验每一项时，都先考虑其他各项，但不含包括该项的乘积项。</translation>
    </message>
    <message>
      <source>Each θ at each step</source>
      <translation>每一步的各个 θ</translation>
    </message>
    <message>
      <source>Earlier inputs</source>
      <translation>上一页输入</translation>
    </message>
    <message>
      <source>Earlier steps</source>
      <translation>之前的步</translation>
    </message>
    <message>
      <source>Edit {column} in row {row}</source>
      <translation>编辑第 {row} 行的 {column}</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>End the presentation</source>
      <translation>退出演示模式</translation>
    </message>
    <message>
      <source>Equal axes</source>
      <translation>等比例</translation>
    </message>
    <message>
      <source>Equation</source>
      <translation>回归方程</translation>
    </message>
    <message>
      <source>Equation at this step</source>
      <translation>这一步的方程</translation>
    </message>
    <message>
      <source>Error against</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>Error against size</source>
      <translation>误差随项数的变化</translation>
    </message>
    <message>
      <source>Errors of this kind cannot test the difference between these two models.</source>
      <translation>这种标准误无法检验这两个模型的差别。</translation>
    </message>
    <message>
      <source>Errors: {kind}.</source>
      <translation>标准误：{kind}。</translation>
    </message>
    <message>
      <source>Even spread</source>
      <translation>误差均匀</translation>
    </message>
    <message>
      <source>Even steps</source>
      <translation>等距横轴</translation>
    </message>
    <message>
      <source>Every input is within the range of the training rows.</source>
      <translation>所有输入都在训练数据的范围内。</translation>
    </message>
    <message>
      <source>Every line is one pair (θ₀, θ₁), and has one J. Drawn over all the pairs, J is a bowl, and the solid line is the orange dot on its wall. Drag the bowl to turn it.</source>
      <translation>每条直线对应一对 (θ₀, θ₁)，也对应一个 J。把所有的 J 画出来是一个碗，右边的实线就是碗壁上的橙色点。拖动可以旋转这个碗。</translation>
    </message>
    <message>
      <source>Every starting θ must be a number.</source>
      <translation>每个初始 θ 都必须是数字。</translation>
    </message>
    <message>
      <source>Every θ moves at once, with α = {alpha}.</source>
      <translation>取 α = {alpha}，同时更新所有 θ。</translation>
    </message>
    <message>
      <source>Exact solution</source>
      <translation>精确解</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Exclude</source>
      <translation>排除</translation>
    </message>
    <message>
      <source>Exclude or restore by a c&amp;ondition…</source>
      <translation>按条件排除或恢复(&amp;O)…</translation>
    </message>
    <message>
      <source>Exclude rows</source>
      <translation>排除行</translation>
    </message>
    <message>
      <source>Exclude the selected row</source>
      <translation>排除所选行</translation>
    </message>
    <message>
      <source>Exclude these rows</source>
      <translation>排除这些行</translation>
    </message>
    <message>
      <source>Exclude {count:,} rows</source>
      <translation>排除 {count:,} 行</translation>
    </message>
    <message>
      <source>Exclude {rows}</source>
      <translation>排除{rows}</translation>
    </message>
    <message>
      <source>Exponent, such as 5, −0.5 or 2/3:</source>
      <translation>指数，如 5、−0.5 或 2/3：</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export the table of models</source>
      <translation>导出模型对照表</translation>
    </message>
    <message>
      <source>Exported {names}.</source>
      <translation>已导出{names}。</translation>
    </message>
    <message>
      <source>Exporting “{name}”…</source>
      <translation>正在导出“{name}”…</translation>
    </message>
    <message>
      <source>Exports</source>
      <translation>导出（英文）</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>F</source>
      <translation>F</translation>
    </message>
    <message>
      <source>F test</source>
      <translation>F 检验</translation>
    </message>
    <message>
      <source>F({first}, {second})</source>
      <translation>F({first}, {second})</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Feature scaling</source>
      <translation>特征缩放</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Features n</source>
      <translation>特征数 n</translation>
    </message>
    <message>
      <source>Features of similar size let gradient descent take fewer steps.</source>
      <translation>各特征的尺度相近时，梯度下降所需的步数更少。</translation>
    </message>
    <message>
      <source>Features that never vary are set aside, with θ = 0.</source>
      <translation>取值不变的特征不参与计算，其 θ = 0。</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>文件类型：</translation>
    </message>
    <message>
      <source>Files to predict are merged in the same way.</source>
      <translation>待预测文件中的类别也会同样合并。</translation>
    </message>
    <message>
      <source>Fill gaps</source>
      <translation>填补缺失</translation>
    </message>
    <message>
      <source>Fill the gaps</source>
      <translation>填补缺失值</translation>
    </message>
    <message>
      <source>Fill the window</source>
      <translation>铺满窗口</translation>
    </message>
    <message>
      <source>Fin&amp;d a model</source>
      <translation>自动找模型(&amp;D)</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>求</translation>
    </message>
    <message>
      <source>Find a level</source>
      <translation>查找类别</translation>
    </message>
    <message>
      <source>Find a model</source>
      <translation>自动找模型</translation>
    </message>
    <message>
      <source>Find a model cannot be combined with an absorbed category. Stop absorbing {names} first.</source>
      <translation>“自动找模型”不能与被吸收的类别同时使用。请先取消吸收 {names}。</translation>
    </message>
    <message>
      <source>Find a model is for up to {limit:,} columns. For more, use the lasso.</source>
      <translation>“自动找模型”最多支持 {limit:,} 列。列数更多时请使用 Lasso。</translation>
    </message>
    <message>
      <source>Find an input</source>
      <translation>查找输入</translation>
    </message>
    <message>
      <source>Find the input that gives a value, as in calibration.</source>
      <translation>求出得到某个值所需的输入，例如用于校准。</translation>
    </message>
    <message>
      <source>Find the inputs that give the highest or lowest prediction.</source>
      <translation>求出使预测值最高或最低的输入。</translation>
    </message>
    <message>
      <source>Finding a model takes at least {count} rows, since some must be held out to test it.</source>
      <translation>自动找模型至少需要 {count} 个样本，因为要留出一部分来检验。</translation>
    </message>
    <message>
      <source>Finding a model…</source>
      <translation>正在寻找模型…</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>主要发现</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>拟合</translation>
    </message>
    <message>
      <source>Fit &amp;again</source>
      <translation>重新拟合(&amp;A)</translation>
    </message>
    <message>
      <source>Fit again</source>
      <translation>重新拟合</translation>
    </message>
    <message>
      <source>Fits an effect for each level without listing them, as for thousands of people or firms.</source>
      <translation>为每个类别拟合一个效应，但不逐一列出，适用于成千上万的个人或企业。</translation>
    </message>
    <message>
      <source>Fitted {target}</source>
      <translation>{target}（拟合值）</translation>
    </message>
    <message>
      <source>Flattest and steepest</source>
      <translation>最平缓与最陡的方向</translation>
    </message>
    <message>
      <source>Flattest direction</source>
      <translation>最平缓的方向</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>折数</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>For an uneven spread, with many rows.</source>
      <translation>用于误差大小不均（异方差）且样本较多时。</translation>
    </message>
    <message>
      <source>For an uneven spread. Safer with few rows.</source>
      <translation>用于误差大小不均（异方差）时。样本少时更可靠。</translation>
    </message>
    <message>
      <source>For independent rows with an even spread.</source>
      <translation>用于样本相互独立且误差大小均匀时。</translation>
    </message>
    <message>
      <source>For rows in groups, such as people or schools.</source>
      <translation>用于样本成组时，例如同一个人或同一所学校。</translation>
    </message>
    <message>
      <source>For rows in order of time.</source>
      <translation>用于按时间排列的样本。</translation>
    </message>
    <message>
      <source>For the wider interval of one measurement, give the weights as a term, such as 1/x^2.</source>
      <translation>若要得到单次测量的（更宽的）区间，请把权重写成公式，例如 1/x^2。</translation>
    </message>
    <message>
      <source>Forecast</source>
      <translation>预测未来</translation>
    </message>
    <message>
      <source>Formula</source>
      <translation>公式</translation>
    </message>
    <message>
      <source>From a narrow valley to a bowl</source>
      <translation>把狭长的山谷变成圆碗</translation>
    </message>
    <message>
      <source>From here on, x and X are the scaled values. y is never scaled.</source>
      <translation>以下的 x 和 X 都指缩放后的值，y 始终不缩放。</translation>
    </message>
    <message>
      <source>From line {line} on there are notes, not data, so they are skipped.</source>
      <translation>文件从第 {line} 行起是注释而非数据，已跳过。</translation>
    </message>
    <message>
      <source>From the simplest useful equation to the most accurate.</source>
      <translation>从最简单可用的方程，到最准确的方程。</translation>
    </message>
    <message>
      <source>From {low} to {high}: {count:,}</source>
      <translation>{low} 至 {high}：{count:,} 个</translation>
    </message>
    <message>
      <source>GBK (Simplified Chinese)</source>
      <translation>GBK（简体中文）</translation>
    </message>
    <message>
      <source>Gaps are filled and marked “was missing” in: {names}.</source>
      <translation>以下各列的缺失值已填补，并标记为“was missing”（原为缺失）：{names}。</translation>
    </message>
    <message>
      <source>Gaps filled</source>
      <translation>缺失值填补</translation>
    </message>
    <message>
      <source>Get more rows if you can, or use fewer features. Failing that, use ridge: any λ above 0 adds a penalty on large θ, which gives J a single lowest point again.</source>
      <translation>最好是增加样本或减少特征。如果做不到，就用岭回归：只要 λ 大于 0，就会惩罚过大的 θ，使 J 重新有唯一的最低点。</translation>
    </message>
    <message>
      <source>Give a value to compare “{column}” with.</source>
      <translation>请给出要与“{column}”比较的值。</translation>
    </message>
    <message>
      <source>Gives both θ the same scale, which shows the contours' true shape.</source>
      <translation>两个 θ 使用相同的比例尺，以显示等高线的真实形状。</translation>
    </message>
    <message>
      <source>Gives each value an effect of its own.</source>
      <translation>让每个取值都有自己的效应。</translation>
    </message>
    <message>
      <source>Gives the first steps, where most happens, more of the axis.</source>
      <translation>最初几步变化最大，让它们在横轴上占更多位置。</translation>
    </message>
    <message>
      <source>Go back to its data</source>
      <translation>回到当时的数据</translation>
    </message>
    <message>
      <source>Go to</source>
      <translation>跳转到</translation>
    </message>
    <message>
      <source>Go to step {number:,} of the lesson</source>
      <translation>转到课程第 {number:,} 页</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Going through the rows…</source>
      <translation>正在处理各行…</translation>
    </message>
    <message>
      <source>Good features follow {target} closely, but not each other.</source>
      <translation>好的特征与“{target}”高度相关，彼此却不太相关。</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Gradient descent and α</source>
      <translation>梯度下降与 α</translation>
    </message>
    <message>
      <source>Gradient descent diverged, so there is no model.</source>
      <translation>梯度下降发散，没有得到模型。</translation>
    </message>
    <message>
      <source>Gradient descent diverged, so there is no model. Lower α, or use the normal equation.</source>
      <translation>梯度下降发散，没有得到模型。请减小 α，或使用正规方程。</translation>
    </message>
    <message>
      <source>Gradient descent diverged.</source>
      <translation>梯度下降发散。</translation>
    </message>
    <message>
      <source>Gradient descent diverged: J had run away by step {step:,}, because α = {alpha} overshoots. Try α = {working}.</source>
      <translation>梯度下降发散了：α = {alpha} 太大，到第 {step:,} 步 J 已经失控。试试 α = {working}。</translation>
    </message>
    <message>
      <source>Gradient descent diverged: J rose at step {step:,}, because α = {alpha} overshoots. On this data and scaling α must stay below {limit}. Try α = {working}.</source>
      <translation>梯度下降发散：α = {alpha} 过大，J 在第 {step:,} 步上升。对当前数据和缩放方式，α 必须小于 {limit}。可试试 α = {working}。</translation>
    </message>
    <message>
      <source>Gradient descent has not finished.</source>
      <translation>梯度下降尚未完成。</translation>
    </message>
    <message>
      <source>Gradient descent has not reached the minimum, so least-squares statistics do not apply.</source>
      <translation>梯度下降尚未达到最小值，因此最小二乘的统计量不适用。</translation>
    </message>
    <message>
      <source>Gradient descent starts at θ = 0 and steps downhill again and again: θ ← θ − α∇J. The gradient ∇J gives the direction, and the learning rate α the length. This is step 2. Press Play, below the plots, to see the rest.</source>
      <translation>梯度下降从 θ = 0 出发，一步一步往下走：θ ← θ − α∇J。梯度 ∇J 决定方向，学习率 α 决定步子的大小。现在走到了第 2 步，点击图下方的播放键看后面的过程。</translation>
    </message>
    <message>
      <source>Green marks the minimum.</source>
      <translation>绿点是最小值点。</translation>
    </message>
    <message>
      <source>HC3 errors need leverages. {reason}</source>
      <translation>HC3 标准误需要杠杆值。{reason}</translation>
    </message>
    <message>
      <source>Half the mean squared error, plus any penalty: what both solvers make small.</source>
      <translation>均方误差的一半，再加上惩罚项（如果有）。两种求解方法都是要让它尽量小。</translation>
    </message>
    <message>
      <source>Header row (0 for none)</source>
      <translation>表头行（0 表示没有）</translation>
    </message>
    <message>
      <source>Held as under One case: {values}.</source>
      <translation>其他输入取“单个样本”中的值：{values}。</translation>
    </message>
    <message>
      <source>Held out</source>
      <translation>留出样本</translation>
    </message>
    <message>
      <source>Here E is 0.001 again, but α is only 0.000001. The very first step lowers J by less than E, so descent stops where it began. A small step does not prove that the minimum is near.</source>
      <translation>这里 E 仍是 0.001，但 α 只有 0.000001。第一步的降幅就小于 E，于是刚出发就停了。可见，降幅小并不说明已经接近最小值。</translation>
    </message>
    <message>
      <source>Here XᵀX is singular, so inv(XᵀX) would fail or return rounding noise. pinv picks the shortest of the θ that fit equally well.</source>
      <translation>这里 XᵀX 是奇异的（不可逆），inv(XᵀX) 会报错或只给出舍入误差。pinv 则从拟合得同样好的 θ 中选出最短的一个。</translation>
    </message>
    <message>
      <source>Here is the bowl from above. All the lines on one ring have the same J. Click anywhere among the rings to see the line that the point stands for.</source>
      <translation>这是从正上方看到的碗。同一圈等高线上的直线，J 都相同。点击图中任意一处，看看它代表哪条直线。</translation>
    </message>
    <message>
      <source>Hide the lesson</source>
      <translation>隐藏课程</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>最高</translation>
    </message>
    <message>
      <source>Highest or lowest</source>
      <translation>最高或最低</translation>
    </message>
    <message>
      <source>Hinge</source>
      <translation>折点</translation>
    </message>
    <message>
      <source>Hinge…</source>
      <translation>折点…</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>直方图</translation>
    </message>
    <message>
      <source>Hour, as a category</source>
      <translation>小时（分类变量）</translation>
    </message>
    <message>
      <source>House prices</source>
      <translation>房价</translation>
    </message>
    <message>
      <source>How descent works</source>
      <translation>梯度下降（英文）</translation>
    </message>
    <message>
      <source>How far overlap with other features inflates this θ's variance; above 10 is a lot.</source>
      <translation>方差膨胀因子：与其他特征的共线性使此 θ 的方差扩大的倍数；超过 10 即较严重。</translation>
    </message>
    <message>
      <source>How many rows apart two errors may still be related.</source>
      <translation>相隔多少行以内的误差仍可能相关。</translation>
    </message>
    <message>
      <source>How many rows each step reads.</source>
      <translation>每一步读多少个样本。</translation>
    </message>
    <message>
      <source>How many rows the model was fitted on.</source>
      <translation>拟合该模型所用的样本数。</translation>
    </message>
    <message>
      <source>How many θ the data can tell apart.</source>
      <translation>数据能够区分的 θ 的个数。</translation>
    </message>
    <message>
      <source>How much each row counts in the fit.</source>
      <translation>每个样本在拟合中的权重。</translation>
    </message>
    <message>
      <source>How much more the model explains than chance would; near 1 is no better than chance.</source>
      <translation>模型的解释力比纯属偶然高出多少；接近 1 表示与偶然无异。</translation>
    </message>
    <message>
      <source>How much θ would vary from one sample of rows to another.</source>
      <translation>换一批样本时，θ 大约会变动多少。</translation>
    </message>
    <message>
      <source>How to read it…</source>
      <translation>读取方式…</translation>
    </message>
    <message>
      <source>How to read the data</source>
      <translation>数据读取方式</translation>
    </message>
    <message>
      <source>Ice cream sales</source>
      <translation>冰淇淋销量</translation>
    </message>
    <message>
      <source>In a category, missing is a level. Numbers get their median: {medians}</source>
      <translation>类别变量的缺失单独算一个类别。数值用中位数填补：{medians}</translation>
    </message>
    <message>
      <source>In row order</source>
      <translation>按行的顺序</translation>
    </message>
    <message>
      <source>In the file to predict: {message}</source>
      <translation>待预测的文件：{message}</translation>
    </message>
    <message>
      <source>In {columns}, {example} may have a decimal mark or a thousands separator. It is read as {value:g}. If that is wrong, set the decimal mark to “{other}” (--decimal).</source>
      <translation>在 {columns} 中，{example} 里的符号可能是小数点，也可能是千位分隔符，现读作 {value:g}。如有误，请将小数点设为“{other}”。</translation>
    </message>
    <message>
      <source>In {name}: {message}</source>
      <translation>在 {name} 中：{message}</translation>
    </message>
    <message>
      <source>In “{column}” the year has two digits and is taken to come last, so {example} is read as {date}. If it comes first, write it with four digits.</source>
      <translation>“{column}”中的年份只有两位，按年份在最后处理，因此 {example} 读作 {date}。如果年份在最前，请写成四位。</translation>
    </message>
    <message>
      <source>In “{column}” the year has two digits, and {example} is taken to be in {year}. If that is the wrong century, write the years with four digits.</source>
      <translation>“{column}”的年份只有两位，{example} 被当作 {year} 年。如果世纪不对，请把年份写成四位。</translation>
    </message>
    <message>
      <source>In “{column}”, {words} is kept as a level, since nothing shows that it means missing. If it does, say so (--text-na missing).</source>
      <translation>没有迹象表明“{column}”中的 {words} 代表缺失，因此保留为一个类别。如果它代表缺失，请将其视为缺失值。</translation>
    </message>
    <message>
      <source>Independent rows</source>
      <translation>样本独立</translation>
    </message>
    <message>
      <source>Input to find</source>
      <translation>要求的输入</translation>
    </message>
    <message>
      <source>Input to raise to a power</source>
      <translation>要取幂的输入</translation>
    </message>
    <message>
      <source>Intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>Intercept θ₀</source>
      <translation>截距 θ₀</translation>
    </message>
    <message>
      <source>Intervals and VIF</source>
      <translation>置信区间与 VIF</translation>
    </message>
    <message>
      <source>It names the columns</source>
      <translation>这是表头</translation>
    </message>
    <message>
      <source>Iteration</source>
      <translation>迭代步数</translation>
    </message>
    <message>
      <source>Iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <source>Iterations must be from 1 to {limit:,}.</source>
      <translation>迭代次数必须在 1 到 {limit:,} 之间。</translation>
    </message>
    <message>
      <source>Its rows choose nothing, so its error is a fair one for the model that you end with.</source>
      <translation>其中的样本不参与任何选择，因此能公正地衡量最终模型的误差。</translation>
    </message>
    <message>
      <source>Its rows take the place of held-out ones: the curves and suggestions go by them.</source>
      <translation>用其中的样本代替留出的样本：曲线和建议都以它为准。</translation>
    </message>
    <message>
      <source>J at each step of gradient descent</source>
      <translation>梯度下降每一步的 J</translation>
    </message>
    <message>
      <source>J had stopped falling by step {steps:,}. It is {cost}, and the minimum is {minimum}. {advice}</source>
      <translation>到第 {steps:,} 步，J 已不再下降。现在 J 为 {cost}，最小值为 {minimum}。{advice}</translation>
    </message>
    <message>
      <source>J includes the penalty.</source>
      <translation>J 包含正则项。</translation>
    </message>
    <message>
      <source>J is a nearly round bowl here, which suits plain descent. Momentum and Adam gain in long valleys.</source>
      <translation>这里的 J 近似圆碗，正适合普通梯度下降。动量法和 Adam 在狭长的山谷中才占优势。</translation>
    </message>
    <message>
      <source>J is too large to work out at this starting θ.</source>
      <translation>在这个初始 θ 处，J 大得无法计算。</translation>
    </message>
    <message>
      <source>J on all the rows rose from {before}: a step can suit its own rows and not the rest.</source>
      <translation>全部样本上的 J 从 {before} 上升了：这一步只照顾了本批样本，未必适合其余样本。</translation>
    </message>
    <message>
      <source>J rose from {before}, so this α is too large.</source>
      <translation>J 从 {before} 上升了，说明 α 太大。</translation>
    </message>
    <message>
      <source>J rose from {before}: the step went past the floor of the valley.</source>
      <translation>J 从 {before} 上升了：这一步冲过了谷底。</translation>
    </message>
    <message>
      <source>J with penalty</source>
      <translation>J（含正则项）</translation>
    </message>
    <message>
      <source>J {percent}% too high</source>
      <translation>J 偏高 {percent}%</translation>
    </message>
    <message>
      <source>J − minimum</source>
      <translation>J − 最小值</translation>
    </message>
    <message>
      <source>Judge, improve and use a model of your data.</source>
      <translation>评估、改进并使用你的模型。</translation>
    </message>
    <message>
      <source>Keep a totals row as data</source>
      <translation>将合计行保留为数据</translation>
    </message>
    <message>
      <source>Keep as data</source>
      <translation>保留为数据</translation>
    </message>
    <message>
      <source>Keep the present data</source>
      <translation>保留现在的数据</translation>
    </message>
    <message>
      <source>Keeps a row with an empty cell, which takes the median and is marked as missing.</source>
      <translation>保留有空单元格的行：用中位数填补，并标记为缺失。</translation>
    </message>
    <message>
      <source>Keeps this model to compare with others.</source>
      <translation>保留该模型，以便与其他模型比较。</translation>
    </message>
    <message>
      <source>Kind of plot</source>
      <translation>图的类型</translation>
    </message>
    <message>
      <source>Kind of tolerance</source>
      <translation>容差类型</translation>
    </message>
    <message>
      <source>L is the identity matrix, with 0 in the place of θ₀.</source>
      <translation>L 是单位矩阵，但 θ₀ 对应的位置为 0。</translation>
    </message>
    <message>
      <source>LaTeX table</source>
      <translation>LaTeX 表格</translation>
    </message>
    <message>
      <source>Lag</source>
      <translation>滞后阶数</translation>
    </message>
    <message>
      <source>Larger</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Lasso penalty λ₁</source>
      <translation>Lasso 惩罚系数 λ₁</translation>
    </message>
    <message>
      <source>Lasso λ₁</source>
      <translation>Lasso λ₁</translation>
    </message>
    <message>
      <source>Last rows</source>
      <translation>留出最后的样本</translation>
    </message>
    <message>
      <source>Later inputs</source>
      <translation>下一页输入</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>显示方式</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>学习曲线</translation>
    </message>
    <message>
      <source>Learning rate slider</source>
      <translation>学习率滑块</translation>
    </message>
    <message>
      <source>Learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>不录入</translation>
    </message>
    <message>
      <source>Leave out hidden rows</source>
      <translation>略去隐藏的行</translation>
    </message>
    <message>
      <source>Leave out rows with gaps</source>
      <translation>不使用有缺失值的行</translation>
    </message>
    <message>
      <source>Leave the selected rows out of the fit. You can undo it.</source>
      <translation>不让选中的行参与拟合，可以撤销。</translation>
    </message>
    <message>
      <source>Leave them out</source>
      <translation>略去这些行</translation>
    </message>
    <message>
      <source>Leave-one-out</source>
      <translation>留一法</translation>
    </message>
    <message>
      <source>Leaving one row out takes {count:,} refits of the lasso here, which is too many. Use folds.</source>
      <translation>这里用留一法需要重新拟合 Lasso {count:,} 次，次数太多。请改用 k 折验证。</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未使用</translation>
    </message>
    <message>
      <source>Left out {count:,} of {total:,} rows: {causes}.</source>
      <translation>{total:,} 行中有 {count:,} 行未参与拟合：{causes}。</translation>
    </message>
    <message>
      <source>Left out {rows}, where the weight is 0.</source>
      <translation>{rows}的权重为 0，未参与拟合。</translation>
    </message>
    <message>
      <source>Left out {rows}, where {name} is missing.</source>
      <translation>{rows}缺少“{name}”，未参与拟合。</translation>
    </message>
    <message>
      <source>Left pane</source>
      <translation>左窗格</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Lessons, on made-up data</source>
      <translation>课程（虚构数据）</translation>
    </message>
    <message>
      <source>Lets the prediction jump at one value.</source>
      <translation>允许预测值在某一点跳变。</translation>
    </message>
    <message>
      <source>Lets the slope change at one value.</source>
      <translation>允许斜率在某一点改变。</translation>
    </message>
    <message>
      <source>Levels</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Levels are measured from {baselines}.</source>
      <translation>各类别均以 {baselines} 为基准。</translation>
    </message>
    <message>
      <source>Levels merged</source>
      <translation>合并的类别</translation>
    </message>
    <message>
      <source>Leverage</source>
      <translation>杠杆值</translation>
    </message>
    <message>
      <source>Leverages cannot be worked out when the absorbed categories beside the largest have over {limit:,} levels.</source>
      <translation>除最大的一个以外，其余被吸收的类别变量合计超过 {limit:,} 个类别，因此无法计算杠杆值。</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Like AIC, with a heavier charge for each feature.</source>
      <translation>与 AIC 类似，但对每个特征的惩罚更重。</translation>
    </message>
    <message>
      <source>Line {line} ({cells}) is read as data, but may name the columns (--header-row {line}).</source>
      <translation>文件第 {line} 行（{cells}）已读作数据，但它也可能是表头。</translation>
    </message>
    <message>
      <source>Line {line} ({cells}) is read as the header, but may be data (--header-row 0).</source>
      <translation>文件第 {line} 行（{cells}）已读作表头，但它也可能是数据。</translation>
    </message>
    <message>
      <source>Line {line} ({cells}) names the columns. If it is data, and line {above} names them, say so (--header-row {above}).</source>
      <translation>列名取自第 {line} 行（{cells}）。如果这一行其实是数据，请改用第 {above} 行作列名。</translation>
    </message>
    <message>
      <source>Line {line} has one cell instead of {width}, so its row is left blank.</source>
      <translation>第 {line} 行只有 1 个单元格，而不是 {width} 个，因此该行留空。</translation>
    </message>
    <message>
      <source>Line {line} has {cells} cells instead of {width}, so its row is left blank.</source>
      <translation>文件第 {line} 行有 {cells} 个单元格，而不是 {width} 个，因此该行留空。</translation>
    </message>
    <message>
      <source>Line {line} is the header of another table, so the data ends before it. To read that table instead, set the header row (--header-row {line}).</source>
      <translation>第 {line} 行是另一张表的表头，数据到此为止。要改读那张表，请设置表头行。</translation>
    </message>
    <message>
      <source>Line {line} names the columns</source>
      <translation>用第 {line} 行作列名</translation>
    </message>
    <message>
      <source>Linear regression of {target}</source>
      <translation>线性回归：{target}</translation>
    </message>
    <message>
      <source>Linear regression that you can see into</source>
      <translation>看得见每一步的线性回归</translation>
    </message>
    <message>
      <source>Log J</source>
      <translation>J（对数刻度）</translation>
    </message>
    <message>
      <source>Log steps</source>
      <translation>对数横轴</translation>
    </message>
    <message>
      <source>Long streaks above or below 0 mean that neighbouring rows are not independent.</source>
      <translation>残差长时间连续高于或低于 0，说明相邻的样本并不独立。</translation>
    </message>
    <message>
      <source>Look for an even band around 0. A curve or a funnel means the model misses something.</source>
      <translation>残差应均匀分布在 0 的两侧。呈曲线或漏斗形，说明模型有所遗漏。</translation>
    </message>
    <message>
      <source>Look in:</source>
      <translation>位置：</translation>
    </message>
    <message>
      <source>Lower quartile</source>
      <translation>下四分位数</translation>
    </message>
    <message>
      <source>Lower the tolerance. {scaling}</source>
      <translation>请减小容差。{scaling}</translation>
    </message>
    <message>
      <source>Lowest</source>
      <translation>最低</translation>
    </message>
    <message>
      <source>MAE</source>
      <translation>MAE</translation>
    </message>
    <message>
      <source>MATLAB cannot run a file of that name. Replace “{name}” instead?</source>
      <translation>MATLAB 无法运行这个名称的文件。要改为替换“{name}”吗？</translation>
    </message>
    <message>
      <source>Made with ThetaLab {version}</source>
      <translation>由 ThetaLab {version} 生成</translation>
    </message>
    <message>
      <source>Made-up samples</source>
      <translation>示例（虚构数据）</translation>
    </message>
    <message>
      <source>Make it the target</source>
      <translation>设为目标</translation>
    </message>
    <message>
      <source>Makes this step show the window as it is now.</source>
      <translation>让此页显示窗口现在的样子。</translation>
    </message>
    <message>
      <source>Makes this the current model.</source>
      <translation>把它设为当前模型。</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手册</translation>
    </message>
    <message>
      <source>Many θ fit equally well. The pseudo-inverse took the shortest, which shares the effect, so these features have no standard errors.</source>
      <translation>有许多 θ 拟合得同样好。伪逆取长度最短的一个，让这些特征分摊作用，因此它们没有标准误。</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <source>Mean norm.</source>
      <translation>均值归一化</translation>
    </message>
    <message>
      <source>Mean: (x − μ) / range</source>
      <translation>均值归一化：(x − μ) / 极差</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>测量</translation>
    </message>
    <message>
      <source>Measure of error</source>
      <translation>误差的度量</translation>
    </message>
    <message>
      <source>Measure {name} from {level}</source>
      <translation>“{name}”以“{level}”为基准</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Merge levels</source>
      <translation>合并类别</translation>
    </message>
    <message>
      <source>Merge levels of {name}</source>
      <translation>合并 {name} 的类别</translation>
    </message>
    <message>
      <source>Merge levels…</source>
      <translation>合并类别…</translation>
    </message>
    <message>
      <source>Merge them</source>
      <translation>合并它们</translation>
    </message>
    <message>
      <source>Methods</source>
      <translation>计算方法（英文）</translation>
    </message>
    <message>
      <source>Milliseconds</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>Mini-batch</source>
      <translation>小批量</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Minimum J = {cost}</source>
      <translation>最小值 J = {cost}</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失值</translation>
    </message>
    <message>
      <source>Missing, and filled with {value}, the median of the training rows.</source>
      <translation>此值缺失，已用训练样本的中位数 {value} 填补。</translation>
    </message>
    <message>
      <source>Missing, which counts as a level of its own.</source>
      <translation>此值缺失，“缺失”单独算作一个类别。</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model {number}</source>
      <translation>模型 {number}</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型对照</translation>
    </message>
    <message>
      <source>Models side by side</source>
      <translation>模型对照</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>Momentum with β = {beta}</source>
      <translation>动量法（β = {beta}）</translation>
    </message>
    <message>
      <source>Momentum β</source>
      <translation>动量 β</translation>
    </message>
    <message>
      <source>Monday to Friday</source>
      <translation>每周一至周五</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>Month, as a category</source>
      <translation>月份（分类变量）</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>More notices: {count:,}.</source>
      <translation>还有 {count:,} 条提示。</translation>
    </message>
    <message>
      <source>More redundant features: {count:,}.</source>
      <translation>另有 {count:,} 个冗余特征。</translation>
    </message>
    <message>
      <source>More than one column is named {names}. The later ones have a number added.</source>
      <translation>有多列同名：{names}。靠后的列已加上编号。</translation>
    </message>
    <message>
      <source>More ways to predict</source>
      <translation>更多预测方式</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>Most accurate</source>
      <translation>最准确</translation>
    </message>
    <message>
      <source>Move the step</source>
      <translation>移动此页</translation>
    </message>
    <message>
      <source>Move the step earlier</source>
      <translation>将此页前移</translation>
    </message>
    <message>
      <source>Move the step later</source>
      <translation>将此页后移</translation>
    </message>
    <message>
      <source>Moving with {name}, as in the data: {others}.</source>
      <translation>以下各项按数据中的关系随“{name}”变化：{others}。</translation>
    </message>
    <message>
      <source>NA in a text column</source>
      <translation>文本列中的 NA</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name of {name}</source>
      <translation>“{name}”的名称</translation>
    </message>
    <message>
      <source>Natural logarithm</source>
      <translation>自然对数</translation>
    </message>
    <message>
      <source>Neighbouring errors are alike, but only slightly ({test}).</source>
      <translation>相邻的误差有些相近，但程度很轻（{test}）。</translation>
    </message>
    <message>
      <source>New from &amp;pasted cells</source>
      <translation>从剪贴板新建(&amp;P)</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>新名称</translation>
    </message>
    <message>
      <source>Newey–West (lag {lags:,})</source>
      <translation>Newey–West（滞后 {lags:,} 阶）</translation>
    </message>
    <message>
      <source>Newey–West errors</source>
      <translation>Newey–West 标准误</translation>
    </message>
    <message>
      <source>Newey–West errors on these rows take a lag from 0 to {most:,}.</source>
      <translation>对这些样本，Newey–West 标准误的滞后阶数须在 0 到 {most:,} 之间。</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No cell of “{column}” holds “{text}”.</source>
      <translation>“{column}”中没有内容为“{text}”的单元格。</translation>
    </message>
    <message>
      <source>No column puts the rows in order of time or in many groups, so this is not tested.</source>
      <translation>没有哪一列表明各行按时间排列或分成许多组，因此不作此项检验。</translation>
    </message>
    <message>
      <source>No features</source>
      <translation>没有特征</translation>
    </message>
    <message>
      <source>No input has that name.</source>
      <translation>没有这个名称的输入。</translation>
    </message>
    <message>
      <source>No intervals. {reason}</source>
      <translation>没有区间估计。{reason}</translation>
    </message>
    <message>
      <source>No plot is showing.</source>
      <translation>当前没有显示图表。</translation>
    </message>
    <message>
      <source>No power or product can be tried, and no repeated rows test the shape.</source>
      <translation>没有可以尝试的幂或乘积，也没有重复样本可用来检验形状。</translation>
    </message>
    <message>
      <source>No prediction: {reason}.</source>
      <translation>无法预测：{reason}。</translation>
    </message>
    <message>
      <source>No r: too few shared rows, or one does not vary</source>
      <translation>无法计算 r：共有的样本太少，或其中一项是常数</translation>
    </message>
    <message>
      <source>No recovery copy can be kept, so save often. {cause}</source>
      <translation>无法保留恢复副本，请经常保存。{cause}</translation>
    </message>
    <message>
      <source>No row dominates</source>
      <translation>无强影响点</translation>
    </message>
    <message>
      <source>No row is left out for a gap: those in {names} are filled.</source>
      <translation>没有样本因缺失值而被排除：{names} 中的缺失值已填补。</translation>
    </message>
    <message>
      <source>No row lacks only {target}. Fill in a row of the table with that cell left empty, and it is predicted here.</source>
      <translation>没有只缺少“{target}”的行。在表中填写一行并将该单元格留空，这里就会给出预测。</translation>
    </message>
    <message>
      <source>No row of {name} has both a target and a prediction.</source>
      <translation>{name} 中没有同时具有目标值和预测值的样本。</translation>
    </message>
    <message>
      <source>No row used has {name} = {level}, so it cannot be the baseline. The levels are: {levels}.</source>
      <translation>参与拟合的样本中没有 {name} = {level}，所以它不能作为基准。现有的类别是：{levels}。</translation>
    </message>
    <message>
      <source>No rows are left over to estimate the error.</source>
      <translation>样本都用来确定 θ 了，没有多余的样本可用于估计误差。</translation>
    </message>
    <message>
      <source>No single feature that was judged lowers the error by more than luck would.</source>
      <translation>在评估过的特征中，没有哪一个能单独把误差降到超出偶然的程度。</translation>
    </message>
    <message>
      <source>No single row moves the fit much. {evidence}</source>
      <translation>没有哪个样本能明显左右拟合。{evidence}</translation>
    </message>
    <message>
      <source>No terms: {error}</source>
      <translation>不含任何项：{error}</translation>
    </message>
    <message>
      <source>No training row has {name} = {level}.</source>
      <translation>没有 {name} = {level} 的训练样本。</translation>
    </message>
    <message>
      <source>No training row is like this: {target} runs from {low} to {high} in them.</source>
      <translation>训练数据中没有这样的行：其中 {target} 的范围是 {low} 到 {high}。</translation>
    </message>
    <message>
      <source>No value of {name} gives that prediction.</source>
      <translation>{name} 取任何值都得不到这个预测值。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None of the held-out rows has both a target and a prediction.</source>
      <translation>留出的样本中，没有一个同时具有目标值和预测值。</translation>
    </message>
    <message>
      <source>None: x</source>
      <translation>不缩放：x</translation>
    </message>
    <message>
      <source>Normal Q-Q</source>
      <translation>正态 Q-Q 图</translation>
    </message>
    <message>
      <source>Normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>Normal equation or descent?</source>
      <translation>正规方程还是梯度下降？</translation>
    </message>
    <message>
      <source>Normal equation:</source>
      <translation>正规方程：</translation>
    </message>
    <message>
      <source>Normal errors follow the line. Ends that bend away mean outliers or skew.</source>
      <translation>误差服从正态分布时，各点沿直线排列。两端偏离说明有离群值或偏态。</translation>
    </message>
    <message>
      <source>Normal quantile</source>
      <translation>正态分位数</translation>
    </message>
    <message>
      <source>Not checked</source>
      <translation>未检查</translation>
    </message>
    <message>
      <source>Not comparable: it predicts {own:,} of the held-out rows, and the current model {other:,}.</source>
      <translation>不可比较：它能预测 {own:,} 个留出行，而当前模型能预测 {other:,} 个。</translation>
    </message>
    <message>
      <source>Not comparable: it predicts {own}, not {other}.</source>
      <translation>不可比较：它预测的是 {own}，而不是 {other}。</translation>
    </message>
    <message>
      <source>Not comparable: it used different rows.</source>
      <translation>不可比较：它使用的样本不同。</translation>
    </message>
    <message>
      <source>Not comparable: its rows are weighted differently.</source>
      <translation>不可比较：样本的权重不同。</translation>
    </message>
    <message>
      <source>Not comparable: the data was edited between the two.</source>
      <translation>不可比较：两个模型之间数据有过编辑。</translation>
    </message>
    <message>
      <source>Not judged, as their gain rests on a few rows: {terms}.</source>
      <translation>改进只来自少数几个样本，无法判断：{terms}。</translation>
    </message>
    <message>
      <source>Not judged, as they have gaps that are not filled: {names}.</source>
      <translation>有未填补的缺失值，无法评估：{names}。</translation>
    </message>
    <message>
      <source>Not judged, as too many held-out rows would have no prediction: {terms}.</source>
      <translation>会有太多留出的样本无法预测，无法判断：{terms}。</translation>
    </message>
    <message>
      <source>Not shown, as leverage 1 forces the fit through them: {rows}.</source>
      <translation>杠杆值为 1，拟合必然经过这些点，因此未显示：{rows}。</translation>
    </message>
    <message>
      <source>Not shown, as {name} is missing: {rows}.</source>
      <translation>因“{name}”缺失而未显示：{rows}。</translation>
    </message>
    <message>
      <source>Not tried, as they do not suit a model: {names}.</source>
      <translation>不适合作为特征，未尝试：{names}。</translation>
    </message>
    <message>
      <source>Not tried, as they restate the target: {names}.</source>
      <translation>以下各项只是目标的另一种形式，未作尝试：{names}。</translation>
    </message>
    <message>
      <source>Not used as features: {columns}.</source>
      <translation>未用作特征：{columns}。</translation>
    </message>
    <message>
      <source>Not used, being the target {target} in disguise: {names}.</source>
      <translation>以下各列只是目标“{target}”的另一种写法，未用作特征：{names}。</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Nothing is selected, so for every ticked column:</source>
      <translation>未选中特征，将用于所有勾选的列：</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Notices about the file</source>
      <translation>关于该文件的提示</translation>
    </message>
    <message>
      <source>Now each feature is scaled: x becomes (x − μ) / s, where μ is its mean and s its standard deviation. The valley has become a bowl, α can be large, and descent arrives in under 30 steps.</source>
      <translation>现在对每个特征做缩放：把 x 换成 (x − μ) / s，μ 是均值，s 是标准差。山谷变成了碗，α 可以取得较大，不到 30 步就到达了。</translation>
    </message>
    <message>
      <source>NumPy script</source>
      <translation>NumPy 脚本</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Octave or MATLAB script</source>
      <translation>Octave 或 MATLAB 脚本</translation>
    </message>
    <message>
      <source>On Windows</source>
      <translation>Windows（英文）</translation>
    </message>
    <message>
      <source>On the rows of {name}, which the fit never saw. J has no penalty here.</source>
      <translation>在 {name} 的样本上计算，拟合时没有用到它们。这里的 J 不含惩罚项。</translation>
    </message>
    <message>
      <source>On {rows:,} rows of {name}.</source>
      <translation>基于 {name} 的 {rows:,} 个样本。</translation>
    </message>
    <message>
      <source>On {rows:,} rows that the search never saw, it predicts {target} with an RMSE of {rmse} (R² = {r_squared}).</source>
      <translation>在搜索从未见过的 {rows:,} 个样本上，预测 {target} 的 RMSE 为 {rmse}（R² = {r_squared}）。</translation>
    </message>
    <message>
      <source>One case</source>
      <translation>单个样本</translation>
    </message>
    <message>
      <source>One new case with these inputs should fall in this range 95 times out of 100.</source>
      <translation>具有这些输入的一个新样本，100 次中约有 95 次落在此区间内。</translation>
    </message>
    <message>
      <source>One number for how wrong a line is</source>
      <translation>用一个数衡量直线的好坏</translation>
    </message>
    <message>
      <source>Only one level in the rows used, so no feature: {names}.</source>
      <translation>所有样本都属于同一个类别，因此不生成特征：{names}。</translation>
    </message>
    <message>
      <source>Only their last cells are missing</source>
      <translation>只是缺少末尾的单元格</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Open a made-up sa&amp;mple</source>
      <translation>打开虚构的示例(&amp;M)</translation>
    </message>
    <message>
      <source>Open the sheet “{name}”</source>
      <translation>打开工作表“{name}”</translation>
    </message>
    <message>
      <source>Optimiser</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>Or drop a CSV file, a workbook or a project here. It stays on this computer.</source>
      <translation>也可以把 CSV 文件、工作簿或项目拖到这里。数据只留在本机。</translation>
    </message>
    <message>
      <source>Or keep degree 10, and tame it with a ridge penalty λ. Too small a λ overfits, and too large a one underfits. With λ = 1 the validation RMSE is 3.4.</source>
      <translation>也可以保留 10 次，用岭回归的惩罚系数 λ 来约束它。λ 太小会过拟合，太大会欠拟合。λ = 1 时，验证 RMSE 是 3.4。</translation>
    </message>
    <message>
      <source>Or type a formula, such as log(a)/b^2</source>
      <translation>或输入公式，如 log(a)/b^2</translation>
    </message>
    <message>
      <source>Original or&amp;der</source>
      <translation>原始顺序(&amp;D)</translation>
    </message>
    <message>
      <source>Original units</source>
      <translation>原始单位</translation>
    </message>
    <message>
      <source>Other features carry nearly the same information as {terms} (VIF up to {vif}). Predictions are sound, but the separate θ are uncertain.</source>
      <translation>{terms} 与其他特征所含的信息几乎相同（VIF 最高 {vif}）。预测仍然可靠，但各自的 θ 很不确定。</translation>
    </message>
    <message>
      <source>Other power</source>
      <translation>其他次幂</translation>
    </message>
    <message>
      <source>Other things equal, {target} is about {change} higher where {name} is {high} than where it is {low}.</source>
      <translation>其他条件相同时，{name} 为 {high} 比为 {low} 的 {target} 约高 {change}。</translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>Paste cells</source>
      <translation>粘贴单元格</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Penalty</source>
      <translation>惩罚项</translation>
    </message>
    <message>
      <source>Percentage held out</source>
      <translation>留出的百分比</translation>
    </message>
    <message>
      <source>Performance</source>
      <translation>性能（英文）</translation>
    </message>
    <message>
      <source>Periods ahead</source>
      <translation>预测期数</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Pin model</source>
      <translation>固定模型</translation>
    </message>
    <message>
      <source>Pin the model to keep it under a name. Then change its features, and see here which is better. One click brings a pinned model back.</source>
      <translation>先固定模型，把它命名保留下来；再修改特征，就能在这里看出哪个更好。点击一下即可恢复已固定的模型。</translation>
    </message>
    <message>
      <source>Pin this curve</source>
      <translation>固定此曲线</translation>
    </message>
    <message>
      <source>Pin this model</source>
      <translation>固定此模型</translation>
    </message>
    <message>
      <source>Pinned as “{name}”. See it under Compare.</source>
      <translation>已固定为“{name}”，可在“比较”页查看。</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>普通</translation>
    </message>
    <message>
      <source>Plain descent</source>
      <translation>普通梯度下降</translation>
    </message>
    <message>
      <source>Plain steps</source>
      <translation>普通梯度下降</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Plots</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Point at a grey line for its name.</source>
      <translation>指向灰线可查看名称。</translation>
    </message>
    <message>
      <source>Polynomial to a degree</source>
      <translation>指定次数的多项式</translation>
    </message>
    <message>
      <source>Polynomial…</source>
      <translation>多项式…</translation>
    </message>
    <message>
      <source>Powers and products overlap with their own inputs (VIF {vif}), so the θ of those inputs describe a point far from the data. Centring mends that, and changes no prediction.</source>
      <translation>幂和乘积与它们的输入高度重叠（VIF {vif}），这些输入的 θ 描述的是远离数据的位置。中心化可以解决，且不改变任何预测值。</translation>
    </message>
    <message>
      <source>Powers of {term} cannot add anything: choose another input.</source>
      <translation>“{term}”的幂不会带来新信息，请选择其他输入。</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Predict a file…</source>
      <translation>预测文件…</translation>
    </message>
    <message>
      <source>Predict a function of the target, such as its log.</source>
      <translation>预测目标的某个函数，如它的对数。</translation>
    </message>
    <message>
      <source>Predict every row of a file that has these columns: {names}.</source>
      <translation>预测文件中的每一行，文件需包含这些列：{names}。</translation>
    </message>
    <message>
      <source>Predict every row of another file.</source>
      <translation>预测另一个文件中的每一行。</translation>
    </message>
    <message>
      <source>Predict the periods after the last date.</source>
      <translation>预测最后一个日期之后的各期。</translation>
    </message>
    <message>
      <source>Predict the rows of the table that lack only the target.</source>
      <translation>预测表中只缺少目标值的行。</translation>
    </message>
    <message>
      <source>Predict {name}</source>
      <translation>预测 {name}</translation>
    </message>
    <message>
      <source>Predict {target}</source>
      <translation>预测“{target}”</translation>
    </message>
    <message>
      <source>Predict {term}</source>
      <translation>改为预测 {term}</translation>
    </message>
    <message>
      <source>Predicted {target}</source>
      <translation>{target}（预测值）</translation>
    </message>
    <message>
      <source>Predicted: {value}</source>
      <translation>预测值：{value}</translation>
    </message>
    <message>
      <source>Predicting</source>
      <translation>预测（英文）</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>Prediction in original units</source>
      <translation>预测值（原始单位）</translation>
    </message>
    <message>
      <source>Prediction over two inputs</source>
      <translation>两个输入上的预测值</translation>
    </message>
    <message>
      <source>Predictions</source>
      <translation>预测结果</translation>
    </message>
    <message>
      <source>Presentation</source>
      <translation>演示模式</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>乘积</translation>
    </message>
    <message>
      <source>Products, powers and roots</source>
      <translation>乘积、幂与方根</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Put every input back to a typical value.</source>
      <translation>将所有输入恢复为典型值。</translation>
    </message>
    <message>
      <source>Put the wor&amp;king in reports</source>
      <translation>在报告中加入演算过程(&amp;K)</translation>
    </message>
    <message>
      <source>Put these inputs under One case, to see the intervals.</source>
      <translation>把这些输入填入“单个样本”，以查看区间。</translation>
    </message>
    <message>
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <source>RMSE in the search</source>
      <translation>搜索中的 RMSE</translation>
    </message>
    <message>
      <source>RMSE is in the target's units. J is Σe²/2m, without any penalty.</source>
      <translation>RMSE 与目标的单位相同。J 是 Σe²/2m，不含惩罚项。</translation>
    </message>
    <message>
      <source>RMSE of {target}</source>
      <translation>RMSE（{target}）</translation>
    </message>
    <message>
      <source>RMSE on held-out rows, by the present validation scheme. Lower is better.</source>
      <translation>按当前验证方法，在验证样本上算得的 RMSE，越小越好。</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>赛跑</translation>
    </message>
    <message>
      <source>Races the optimisers from one start, each at its automatic α.</source>
      <translation>让各种优化器从同一起点赛跑，各用自己的自动 α。</translation>
    </message>
    <message>
      <source>Random hold-out</source>
      <translation>随机留出</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>极差缩放</translation>
    </message>
    <message>
      <source>Range: x / range</source>
      <translation>极差缩放：x / 极差</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>秩</translation>
    </message>
    <message>
      <source>Ratio</source>
      <translation>比值</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>原始值</translation>
    </message>
    <message>
      <source>Re&amp;load</source>
      <translation>重新载入(&amp;L)</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
      <source>Reached the limit at step {steps:,}, with J at {cost} and the minimum at {minimum}. {advice}</source>
      <translation>在第 {steps:,} 步达到迭代上限，J 为 {cost}，最小值为 {minimum}。{advice}</translation>
    </message>
    <message>
      <source>Read as</source>
      <translation>读取方式</translation>
    </message>
    <message>
      <source>Read as {kind}</source>
      <translation>按{kind}读取</translation>
    </message>
    <message>
      <source>Read that table</source>
      <translation>读取那张表</translation>
    </message>
    <message>
      <source>Read the file again.</source>
      <translation>重新读取该文件。</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>读取文件（英文）</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>正在读取 {name}…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <source>Record again</source>
      <translation>重新录制</translation>
    </message>
    <message>
      <source>Record in this step</source>
      <translation>录入这一页</translation>
    </message>
    <message>
      <source>Record the step again</source>
      <translation>重新录制此页</translation>
    </message>
    <message>
      <source>Records the window as it is now, after this step.</source>
      <translation>把窗口现在的样子录制为新的一页，放在此页之后。</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo: {edit}</source>
      <translation>重做：{edit}</translation>
    </message>
    <message>
      <source>Redundant features: {relation}.</source>
      <translation>冗余的特征：{relation}。</translation>
    </message>
    <message>
      <source>Redundant features: {relation}. {handling}</source>
      <translation>特征冗余：{relation}。{handling}</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>重新载入</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove the lesson</source>
      <translation>移除课程</translation>
    </message>
    <message>
      <source>Remove the test file</source>
      <translation>移除测试集文件</translation>
    </message>
    <message>
      <source>Remove the validation file</source>
      <translation>移除验证集文件</translation>
    </message>
    <message>
      <source>Remove {term}</source>
      <translation>移除“{term}”</translation>
    </message>
    <message>
      <source>Rename a pinned model</source>
      <translation>重命名固定的模型</translation>
    </message>
    <message>
      <source>Rename the column</source>
      <translation>重命名列</translation>
    </message>
    <message>
      <source>Rename {old} to {new}</source>
      <translation>将“{old}”重命名为“{new}”</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Report as &amp;PDF…</source>
      <translation>PDF 报告(&amp;P)…</translation>
    </message>
    <message>
      <source>Report as PDF</source>
      <translation>PDF 报告</translation>
    </message>
    <message>
      <source>Report as a &amp;web page…</source>
      <translation>网页报告(&amp;W)…</translation>
    </message>
    <message>
      <source>Report as a web page</source>
      <translation>网页报告</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset the zoom</source>
      <translation>重置视图</translation>
    </message>
    <message>
      <source>Residual</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>Residual degrees of freedom</source>
      <translation>残差自由度</translation>
    </message>
    <message>
      <source>Residual standard deviation</source>
      <translation>残差标准差</translation>
    </message>
    <message>
      <source>Residual sum of squares</source>
      <translation>残差平方和</translation>
    </message>
    <message>
      <source>Residual × √weight</source>
      <translation>残差 × √权重</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>Residuals against</source>
      <translation>残差图</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Restore &amp;all rows</source>
      <translation>恢复所有行(&amp;A)</translation>
    </message>
    <message>
      <source>Restore all rows</source>
      <translation>恢复所有行</translation>
    </message>
    <message>
      <source>Restore rows</source>
      <translation>恢复行</translation>
    </message>
    <message>
      <source>Restore this step</source>
      <translation>恢复此页</translation>
    </message>
    <message>
      <source>Restore {name}</source>
      <translation>恢复“{name}”</translation>
    </message>
    <message>
      <source>Ridge (λ = {ridge}) shrinks its θ.</source>
      <translation>岭回归（λ = {ridge}）使它的 θ 有所收缩。</translation>
    </message>
    <message>
      <source>Ridge penalty λ</source>
      <translation>岭惩罚系数 λ</translation>
    </message>
    <message>
      <source>Ridge shared the effect among them.</source>
      <translation>岭回归已让这些特征分摊作用。</translation>
    </message>
    <message>
      <source>Ridge shrinks θ on purpose, so least-squares errors and p-values do not apply.</source>
      <translation>岭回归有意收缩 θ，因此最小二乘的标准误和 p 值不适用。</translation>
    </message>
    <message>
      <source>Ridge λ</source>
      <translation>岭回归 λ</translation>
    </message>
    <message>
      <source>Right pane</source>
      <translation>右窗格</translation>
    </message>
    <message>
      <source>Right shape</source>
      <translation>形状正确</translation>
    </message>
    <message>
      <source>Robust errors, HC1</source>
      <translation>稳健标准误 HC1</translation>
    </message>
    <message>
      <source>Robust errors, HC3</source>
      <translation>稳健标准误 HC3</translation>
    </message>
    <message>
      <source>Rounded for reading. The Edit menu copies it with all its digits.</source>
      <translation>为便于阅读已作舍入。“编辑”菜单可复制完整精度的方程。</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行号</translation>
    </message>
    <message>
      <source>Row {line} is blank or past the end, so it cannot be the header.</source>
      <translation>第 {line} 行是空行或已超出末尾，不能用作表头。</translation>
    </message>
    <message>
      <source>Row {row:,}</source>
      <translation>第 {row:,} 行</translation>
    </message>
    <message>
      <source>Row {row:,} sums up the rows above it, so the data ends before it.</source>
      <translation>第 {row:,} 行是上方各行的合计，因此数据到它之前为止。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rows copied: {count:,}.</source>
      <translation>已复制 {count:,} 行。</translation>
    </message>
    <message>
      <source>Rows in a step</source>
      <translation>每步的样本</translation>
    </message>
    <message>
      <source>Rows left out, since no training set can predict them: {count:,}.</source>
      <translation>任何训练集都无法预测、因而未计入的样本：{count:,} 个。</translation>
    </message>
    <message>
      <source>Rows of the same {name} have similar errors ({test}).</source>
      <translation>{name} 相同的行，误差也相近（{test}）。</translation>
    </message>
    <message>
      <source>Rows of {name} that have no target or no prediction are not in its error: {count:,}.</source>
      <translation>{name} 中没有目标值或无法预测的样本未计入误差：{count:,} 个。</translation>
    </message>
    <message>
      <source>Rows read</source>
      <translation>已读样本数</translation>
    </message>
    <message>
      <source>Rows that match: {count:,} of {total:,}.</source>
      <translation>共 {total:,} 行，其中 {count:,} 行符合条件。</translation>
    </message>
    <message>
      <source>Rows that meet a condition</source>
      <translation>符合条件的行</translation>
    </message>
    <message>
      <source>Rows used</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>Rows with no target</source>
      <translation>缺少目标的行</translation>
    </message>
    <message>
      <source>Rows: {rows:,} · blank: {blanks:,} · extrapolated: {extrapolations:,}</source>
      <translation>共 {rows:,} 行 · 空白 {blanks:,} 行 · 外推 {extrapolations:,} 行</translation>
    </message>
    <message>
      <source>Run it for longer</source>
      <translation>多迭代一些</translation>
    </message>
    <message>
      <source>Run it to the end</source>
      <translation>运行至收敛</translation>
    </message>
    <message>
      <source>Running gradient descent…</source>
      <translation>正在运行梯度下降…</translation>
    </message>
    <message>
      <source>Running the other curves…</source>
      <translation>正在计算其他曲线…</translation>
    </message>
    <message>
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <source>R² with a charge for each feature, so that useless features lower it.</source>
      <translation>按特征个数作了惩罚的 R²，无用的特征会使它降低。</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Save as PNG or SVG…</source>
      <translation>保存为 PNG 或 SVG…</translation>
    </message>
    <message>
      <source>Save every row as a CSV file or a workbook.</source>
      <translation>将所有行保存为 CSV 文件或工作簿。</translation>
    </message>
    <message>
      <source>Save under another name…</source>
      <translation>换个名称保存…</translation>
    </message>
    <message>
      <source>Save your work on “{name}” first?</source>
      <translation>要先保存对“{name}”的更改吗？</translation>
    </message>
    <message>
      <source>Saved “{name}”.</source>
      <translation>已保存“{name}”。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Saving “{name}”…</source>
      <translation>正在保存“{name}”…</translation>
    </message>
    <message>
      <source>Scale the features</source>
      <translation>缩放特征</translation>
    </message>
    <message>
      <source>Scaled</source>
      <translation>缩放后</translation>
    </message>
    <message>
      <source>Scaled units</source>
      <translation>缩放后单位</translation>
    </message>
    <message>
      <source>Scaled values of all rows, used or not.</source>
      <translation>所有行缩放后的值，包括未使用的行。</translation>
    </message>
    <message>
      <source>Scaled θ</source>
      <translation>缩放后的 θ</translation>
    </message>
    <message>
      <source>Scaled: less {centre}, divided by {divisor}.</source>
      <translation>缩放：减去 {centre}，再除以 {divisor}。</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>Scalings</source>
      <translation>比较缩放</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Search again</source>
      <translation>重新搜索</translation>
    </message>
    <message>
      <source>Search for the terms that predict best</source>
      <translation>搜索预测效果最好的项</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <source>Seasonal wave</source>
      <translation>周期波动</translation>
    </message>
    <message>
      <source>Seasonal wave…</source>
      <translation>周期波动…</translation>
    </message>
    <message>
      <source>Seasons, thresholds and categories</source>
      <translation>季节、阈值与分类</translation>
    </message>
    <message>
      <source>Second input</source>
      <translation>第二个输入</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Seen along the hours of sun, the dots form an arch: too little is bad, and so is too much. A straight line cannot follow that.</source>
      <translation>沿着日照来看，各点排成拱形：日照太少不好，太多也不好。直线跟不上这样的形状。</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>选中</translation>
    </message>
    <message>
      <source>Select features in the list first</source>
      <translation>请先在列表中选中特征</translation>
    </message>
    <message>
      <source>Select one feature in the list first.</source>
      <translation>请先在列表中选择一个特征。</translation>
    </message>
    <message>
      <source>Select the &amp;column</source>
      <translation>选中整列(&amp;C)</translation>
    </message>
    <message>
      <source>Separate again</source>
      <translation>取消合并</translation>
    </message>
    <message>
      <source>Separate levels of {name}</source>
      <translation>取消合并 {name} 的类别</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Separator character</source>
      <translation>分隔字符</translation>
    </message>
    <message>
      <source>Set the starting θ</source>
      <translation>设置初始 θ</translation>
    </message>
    <message>
      <source>Set the start…</source>
      <translation>设置起点…</translation>
    </message>
    <message>
      <source>Setting the gradient to 0 gives the minimum at once, with no α and no steps.</source>
      <translation>令梯度为 0 即可直接求得最小值，不需要 α，也不需要迭代。</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Sheet “{sheet}”</source>
      <translation>工作表“{sheet}”</translation>
    </message>
    <message>
      <source>Shift-JIS (Japanese)</source>
      <translation>Shift-JIS（日文）</translation>
    </message>
    <message>
      <source>Short rows lack only their last cells</source>
      <translation>较短的行只缺末尾的单元格</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>展开</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>Show rows</source>
      <translation>显示这些行</translation>
    </message>
    <message>
      <source>Show the features as the solvers see them.</source>
      <translation>显示求解时实际使用的特征值。</translation>
    </message>
    <message>
      <source>Show the features in their own units.</source>
      <translation>按原始单位显示特征。</translation>
    </message>
    <message>
      <source>Show the fitted surface over two inputs.</source>
      <translation>显示两个输入上的拟合曲面。</translation>
    </message>
    <message>
      <source>Show the left pane</source>
      <translation>显示左窗格</translation>
    </message>
    <message>
      <source>Show the other panes again</source>
      <translation>恢复其他窗格</translation>
    </message>
    <message>
      <source>Show the panels</source>
      <translation>显示设置面板</translation>
    </message>
    <message>
      <source>Show the right pane</source>
      <translation>显示右窗格</translation>
    </message>
    <message>
      <source>Show the rows left out</source>
      <translation>显示未使用的行</translation>
    </message>
    <message>
      <source>Show the rows that the fit does not use.</source>
      <translation>显示拟合未使用的行。</translation>
    </message>
    <message>
      <source>Show the table</source>
      <translation>显示表格</translation>
    </message>
    <message>
      <source>Shows again what the text is about.</source>
      <translation>重新显示文字所讲的画面。</translation>
    </message>
    <message>
      <source>Shrinks θ, against overfitting and redundancy. 0 is off.</source>
      <translation>收缩 θ，以缓解过拟合和特征冗余。0 表示不启用。</translation>
    </message>
    <message>
      <source>Shrinks θ, and drops the least useful features altogether. 0 is off.</source>
      <translation>压缩 θ，并把最没用的特征完全剔除。0 表示关闭。</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>打乱顺序</translation>
    </message>
    <message>
      <source>Simplest</source>
      <translation>最简单</translation>
    </message>
    <message>
      <source>Size of the model</source>
      <translation>模型的大小</translation>
    </message>
    <message>
      <source>Slider for {name}</source>
      <translation>“{name}”的滑块</translation>
    </message>
    <message>
      <source>Smaller</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Solve for an input</source>
      <translation>反求输入</translation>
    </message>
    <message>
      <source>Solver</source>
      <translation>求解方法</translation>
    </message>
    <message>
      <source>Solving exactly…</source>
      <translation>正在精确求解…</translation>
    </message>
    <message>
      <source>Some features or absorbed levels of this model are redundant, and a formula cannot tell which rows the data decides. Remove them, or export the predictions.</source>
      <translation>这个模型有冗余的特征或被吸收的类别，公式无法判断哪些样本能由数据确定。请删除它们，或改为导出预测值。</translation>
    </message>
    <message>
      <source>Some of the text is not valid {encoding} and shows as �. If it looks wrong, choose another encoding (--encoding).</source>
      <translation>部分文本不是有效的 {encoding}，显示为 �。如果看起来不对，请选择其他编码。</translation>
    </message>
    <message>
      <source>Some of the text seems to be UTF-8 and not {encoding}, so it is garbled. If the file was put together from several, save each in one encoding.</source>
      <translation>部分文字似乎是 UTF-8 而不是 {encoding}，因此成了乱码。如果文件由多个文件拼接而成，请先统一它们的编码。</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your data and settings are as they were, and you can go on.</source>
      <translation>发生了意外错误。数据和设置没有改变，可以继续使用。</translation>
    </message>
    <message>
      <source>Something went wrong, so there is no result.</source>
      <translation>发生错误，没有得到结果。</translation>
    </message>
    <message>
      <source>Sort descendin&amp;g</source>
      <translation>降序排列(&amp;G)</translation>
    </message>
    <message>
      <source>Sorting…</source>
      <translation>正在排序…</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>平方</translation>
    </message>
    <message>
      <source>Square root</source>
      <translation>平方根</translation>
    </message>
    <message>
      <source>Stalled at step {steps:,}: the tolerance stopped J at {cost}, short of the minimum {minimum}. {advice}</source>
      <translation>在第 {steps:,} 步停滞：容差使 J 停在 {cost}，未达到最小值 {minimum}。{advice}</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Standard errors</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>Standard errors in parentheses. * p &lt; 0.05, ** p &lt; 0.01, *** p &lt; 0.001.</source>
      <translation>括号内为标准误。* p &lt; 0.05，** p &lt; 0.01，*** p &lt; 0.001。</translation>
    </message>
    <message>
      <source>Standard errors, intervals and tests</source>
      <translation>标准误、区间和检验</translation>
    </message>
    <message>
      <source>Standard errors: {kind}.</source>
      <translation>标准误：{kind}。</translation>
    </message>
    <message>
      <source>Standard scaling with an automatic α would need about {needed}.</source>
      <translation>改用标准化和自动 α 约需 {needed} 步。</translation>
    </message>
    <message>
      <source>Standard scaling would make the valley of J less narrow.</source>
      <translation>标准化可以让 J 的山谷不那么狭长。</translation>
    </message>
    <message>
      <source>Standard: (x − μ) / s</source>
      <translation>标准化：(x − μ) / s</translation>
    </message>
    <message>
      <source>Standardised residual</source>
      <translation>标准化残差</translation>
    </message>
    <message>
      <source>Start from θ = 0</source>
      <translation>从 θ = 0 开始</translation>
    </message>
    <message>
      <source>Starting {theta}</source>
      <translation>初始 {theta}</translation>
    </message>
    <message>
      <source>Starting θ, in scaled units</source>
      <translation>初始 θ（缩放后）</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>统计量</translation>
    </message>
    <message>
      <source>Steepest direction</source>
      <translation>最陡的方向</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Step of the lesson</source>
      <translation>课程的各页</translation>
    </message>
    <message>
      <source>Step {step:,} of descent</source>
      <translation>梯度下降第 {step:,} 步</translation>
    </message>
    <message>
      <source>Step {step:,} of {last:,}</source>
      <translation>第 {step:,} / {last:,} 步</translation>
    </message>
    <message>
      <source>Step {step:,}: J = {cost}</source>
      <translation>第 {step:,} 步：J = {cost}</translation>
    </message>
    <message>
      <source>Step {step:,}…</source>
      <translation>第 {step:,} 步…</translation>
    </message>
    <message>
      <source>Stochastic</source>
      <translation>随机（单样本）</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop absorbing</source>
      <translation>不再吸收</translation>
    </message>
    <message>
      <source>Stop absorbing {name}</source>
      <translation>不再吸收“{name}”</translation>
    </message>
    <message>
      <source>Stop, and take the best model so far.</source>
      <translation>停止，并采用目前最好的模型。</translation>
    </message>
    <message>
      <source>Stopped at step {steps:,}, with J at {cost} and the minimum at {minimum}. A model this large gets every iteration only when gradient descent is the chosen solver.</source>
      <translation>在第 {steps:,} 步停止，J 为 {cost}，最小值为 {minimum}。对这么大的模型，只有选用梯度下降求解时才会完成全部迭代。</translation>
    </message>
    <message>
      <source>Stray words</source>
      <translation>夹杂的文字</translation>
    </message>
    <message>
      <source>Su&amp;mmary…</source>
      <translation>摘要(&amp;M)…</translation>
    </message>
    <message>
      <source>Suggest</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Suggestions are for models of up to {limit:,} features.</source>
      <translation>只能为不超过 {limit:,} 个特征的模型提供建议。</translation>
    </message>
    <message>
      <source>Surface</source>
      <translation>曲面</translation>
    </message>
    <message>
      <source>Surface of J</source>
      <translation>J 的曲面</translation>
    </message>
    <message>
      <source>Swap rows and columns</source>
      <translation>行列互换（转置）</translation>
    </message>
    <message>
      <source>Sweep α</source>
      <translation>比较 α</translation>
    </message>
    <message>
      <source>Switch off</source>
      <translation>停用</translation>
    </message>
    <message>
      <source>Switch off all others</source>
      <translation>停用其余特征</translation>
    </message>
    <message>
      <source>Switch off {terms}</source>
      <translation>停用 {terms}</translation>
    </message>
    <message>
      <source>Switch on</source>
      <translation>启用</translation>
    </message>
    <message>
      <source>Switch on {terms}</source>
      <translation>启用 {terms}</translation>
    </message>
    <message>
      <source>Switch the intercept</source>
      <translation>切换截距</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Table of &amp;models</source>
      <translation>模型对照表(&amp;M)</translation>
    </message>
    <message>
      <source>Table of models</source>
      <translation>模型对照表</translation>
    </message>
    <message>
      <source>Takes the largest λ₁ whose error is within one standard error of the least: the green square.</source>
      <translation>在误差与最小值相差不超过一个标准误的 λ₁ 中取最大的，即绿色方框处。</translation>
    </message>
    <message>
      <source>Takes the point ringed in green. Click the plot to take any other.</source>
      <translation>采用绿圈标出的点。点击图中其他的点也可采用。</translation>
    </message>
    <message>
      <source>Takes the rows in a new order on each pass through them.</source>
      <translation>每读完一轮样本，就重新打乱顺序。</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Term tests</source>
      <translation>各项的检验</translation>
    </message>
    <message>
      <source>Term {number}, {term}: {error}</source>
      <translation>第 {number} 项，{term}：{error}</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>项数</translation>
    </message>
    <message>
      <source>Terms chosen by a search</source>
      <translation>由搜索选出的项</translation>
    </message>
    <message>
      <source>Terms: {count}</source>
      <translation>共 {count} 项</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Test J</source>
      <translation>测试 J</translation>
    </message>
    <message>
      <source>Test RMSE</source>
      <translation>测试 RMSE</translation>
    </message>
    <message>
      <source>Test R²</source>
      <translation>测试 R²</translation>
    </message>
    <message>
      <source>Test cost J</source>
      <translation>测试集代价 J</translation>
    </message>
    <message>
      <source>Test rows</source>
      <translation>测试样本数</translation>
    </message>
    <message>
      <source>Test rows ({name})</source>
      <translation>测试样本数（{name}）</translation>
    </message>
    <message>
      <source>Tests and checks</source>
      <translation>检验与诊断（英文）</translation>
    </message>
    <message>
      <source>Text (a category)</source>
      <translation>文本（分类变量）</translation>
    </message>
    <message>
      <source>That forecast runs past the year 9999.</source>
      <translation>这个预测超过了 9999 年。</translation>
    </message>
    <message>
      <source>That is no better than those rows' own average, so what follows may be chance.</source>
      <translation>这并不比直接用这些样本的平均值更好，因此下面的结论可能只是偶然。</translation>
    </message>
    <message>
      <source>That is too many for one product. “All pairs” multiplies them two by two.</source>
      <translation>选中的特征太多，不能连乘。可以改用“两两相乘”。</translation>
    </message>
    <message>
      <source>That is too much to copy. Save it, or select fewer rows.</source>
      <translation>内容太多，无法复制。请保存为文件，或少选一些行。</translation>
    </message>
    <message>
      <source>That is {count:,} cells, and at most {limit:,} can be changed at once. Exclude the rows, or change the file and reload it.</source>
      <translation>共 {count:,} 个单元格，而一次最多只能修改 {limit:,} 个。请排除这些行，或修改文件后重新载入。</translation>
    </message>
    <message>
      <source>That is {count:,} cells, and at most {limit:,} can be copied. Select fewer, or export the data.</source>
      <translation>共 {count:,} 个单元格，而最多只能复制 {limit:,} 个。请少选一些，或导出数据。</translation>
    </message>
    <message>
      <source>That makes {count:,} features, and the limit is {limit:,}. A category makes one per level.</source>
      <translation>这会产生 {count:,} 个特征，上限为 {limit:,} 个。分类变量的每个类别都会产生一个特征。</translation>
    </message>
    <message>
      <source>That makes {features:,} features, which would take too much memory: on {rows:,} rows of this table the limit is {limit:,}. A category makes one per level, unless it is absorbed.</source>
      <translation>这样会产生 {features:,} 个特征，占用的内存太多：这张表有 {rows:,} 个样本，上限是 {limit:,} 个特征。类别变量如果不被吸收，每个类别都会产生一个特征。</translation>
    </message>
    <message>
      <source>That takes {count:,} refits, and the limit is {limit:,}. Use fewer folds.</source>
      <translation>这需要重新拟合 {count:,} 次，上限为 {limit:,} 次。请减少折数。</translation>
    </message>
    <message>
      <source>The 95% confidence interval: the values of θ that the data do not rule out.</source>
      <translation>95% 置信区间：数据不能排除的 θ 取值范围。</translation>
    </message>
    <message>
      <source>The F test needs one model to have all the features of the other, and more.</source>
      <translation>F 检验要求一个模型包含另一个的全部特征，并且还有更多特征。</translation>
    </message>
    <message>
      <source>The RMSE is {validated} on the last rows, against {training} in training: the model overfits, or the pattern has changed. A penalty lowers the first to {remedied}.</source>
      <translation>在最后的样本上 RMSE 为 {validated}，训练时只有 {training}：可能是过拟合，也可能是规律变了。加上惩罚项可把前者降到 {remedied}。</translation>
    </message>
    <message>
      <source>The absorbed categories overlap too closely to be told apart. Stop absorbing one that follows, or nearly follows, from the others.</source>
      <translation>被吸收的几个类别变量重叠太多，无法区分。请不要再吸收那个可以（或几乎可以）由其他变量推出的变量。</translation>
    </message>
    <message>
      <source>The absorbed levels explain this feature, so its effect cannot be estimated.</source>
      <translation>这个特征已被吸收的类别完全解释，无法估计它的作用。</translation>
    </message>
    <message>
      <source>The absorbed levels of {categories} already account for all of {names}, so no separate effect can be found: θ is left at 0.</source>
      <translation>被吸收的 {categories} 已经完全解释了 {names}，无法再单独估计其作用：θ 保持为 0。</translation>
    </message>
    <message>
      <source>The average size of an error, which a few outliers sway less than RMSE.</source>
      <translation>平均绝对误差，受少数离群值的影响比 RMSE 小。</translation>
    </message>
    <message>
      <source>The batch size must be at least 1.</source>
      <translation>批量大小至少为 1。</translation>
    </message>
    <message>
      <source>The best line is at the bottom of the bowl, where J = 3.242. That is not 0, since no line goes through every dot. To fit a model is to find this point.</source>
      <translation>最好的直线在碗底，那里 J = 3.242。它不是 0，因为没有哪条直线能穿过所有的点。所谓拟合模型，就是找到这个最低点。</translation>
    </message>
    <message>
      <source>The best of these models.</source>
      <translation>这些模型中最好的。</translation>
    </message>
    <message>
      <source>The chance of a θ this far from zero if the term truly had no effect; below 0.05 is evidence.</source>
      <translation>假如该项其实没有作用，θ 偏离零这么远的概率；小于 0.05 可作为它有作用的证据。</translation>
    </message>
    <message>
      <source>The chance of an F this large if no feature had any effect.</source>
      <translation>假如所有特征都没有作用，F 达到这么大的概率。</translation>
    </message>
    <message>
      <source>The change in the prediction when this term grows by 1.</source>
      <translation>该项增加 1 时，预测值的变化量。</translation>
    </message>
    <message>
      <source>The closer a point is to the line, the better its row is predicted.</source>
      <translation>点离直线越近，该样本预测得越准。</translation>
    </message>
    <message>
      <source>The closer the points are to one line, the harder the two effects are to tell apart.</source>
      <translation>点越接近一条直线，这两个特征的作用就越难区分。</translation>
    </message>
    <message>
      <source>The column of ones gives the intercept.</source>
      <translation>全为 1 的一列对应截距。</translation>
    </message>
    <message>
      <source>The column that says which rows belong together.</source>
      <translation>表明哪些样本属于同一组的列。</translation>
    </message>
    <message>
      <source>The column to predict, y.</source>
      <translation>要预测的列，即 y。</translation>
    </message>
    <message>
      <source>The command</source>
      <translation>命令行（英文）</translation>
    </message>
    <message>
      <source>The cost function</source>
      <translation>代价函数</translation>
    </message>
    <message>
      <source>The cure is to drop one of the two. With kelvin switched off, the bowl has one lowest point again, and inv and pinv agree. The fit is just as good, and celsius gets the whole effect.</source>
      <translation>解决办法是去掉其中一个。停用“开尔文”后，碗又有了唯一的最低点，inv 和 pinv 的结果也一致了。拟合效果没有变差，作用全部归于“摄氏度”。</translation>
    </message>
    <message>
      <source>The curves are the textbook formulas on {rows:,} made-up rows, with {steps} steps.</source>
      <translation>曲线按课本公式测得：{rows:,} 个虚构样本，梯度下降走 {steps} 步。</translation>
    </message>
    <message>
      <source>The curves are those of the exact solution, which descent has not reached.</source>
      <translation>曲线按精确解绘制；梯度下降尚未到达该解。</translation>
    </message>
    <message>
      <source>The data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>The data is not as it was when “{name}” was pinned. Going back to that data drops the edits made since, until you undo.</source>
      <translation>固定“{name}”之后数据有过改动。回到当时的数据会丢弃此后的编辑，但可以撤销。</translation>
    </message>
    <message>
      <source>The dates in “{column}” count as days since 1970-01-01, and {example} is read as {date}.</source>
      <translation>“{column}”中的日期按距 1970-01-01 的天数计算，{example} 读作 {date}。</translation>
    </message>
    <message>
      <source>The dates in “{column}” count as days since 1970-01-01.</source>
      <translation>“{column}”中的日期按距 1970-01-01 的天数计算。</translation>
    </message>
    <message>
      <source>The dates in “{column}” may be day first or month first ({example}), so the column cannot be used until you choose (--day-first or --month-first).</source>
      <translation>“{column}”中的日期可能是日在前，也可能是月在前（{example}），选定之后才能使用此列。</translation>
    </message>
    <message>
      <source>The decimal mark must be a point or a comma.</source>
      <translation>小数点必须是圆点或逗号。</translation>
    </message>
    <message>
      <source>The edits would add {count:,} cells to the table, and the limit is {limit:,}.</source>
      <translation>这些编辑会给表格增加 {count:,} 个单元格，而上限是 {limit:,}。</translation>
    </message>
    <message>
      <source>The effect is real, but too small to matter.</source>
      <translation>这种效应确实存在，但小到可以忽略。</translation>
    </message>
    <message>
      <source>The effect of {first} depends on {second}.</source>
      <translation>{first} 的作用大小取决于 {second}。</translation>
    </message>
    <message>
      <source>The encoding {encoding} is a guess. If “{example}” looks wrong, choose another under Change… (--encoding).</source>
      <translation>编码 {encoding} 是推测的。如果“{example}”是乱码，请在“更改…”中另选编码。</translation>
    </message>
    <message>
      <source>The equation and its θ</source>
      <translation>回归方程及其 θ</translation>
    </message>
    <message>
      <source>The error on rows that the fit did not see</source>
      <translation>未参与训练的样本上的误差</translation>
    </message>
    <message>
      <source>The error on the rows that the model was fitted to, without any penalty.</source>
      <translation>模型在用于拟合的样本上的误差，不含惩罚项。</translation>
    </message>
    <message>
      <source>The errors are about {ratio} times as large in some rows as in others ({test}).</source>
      <translation>有些样本的误差约为另一些样本的 {ratio} 倍（{test}）。</translation>
    </message>
    <message>
      <source>The errors are no longer clustered by {name}.</source>
      <translation>标准误不再按“{name}”聚类。</translation>
    </message>
    <message>
      <source>The errors are of much the same size throughout ({test}).</source>
      <translation>各处的误差大小基本相同（{test}）。</translation>
    </message>
    <message>
      <source>The estimated spread of the noise: RMSE, corrected for the number of θ.</source>
      <translation>噪声大小的估计：按 θ 的个数校正后的 RMSE。</translation>
    </message>
    <message>
      <source>The exact minimum</source>
      <translation>精确的最小值点</translation>
    </message>
    <message>
      <source>The exact model</source>
      <translation>精确模型</translation>
    </message>
    <message>
      <source>The exact solution will take a while, so gradient descent runs first…</source>
      <translation>精确求解需要一些时间，先运行梯度下降…</translation>
    </message>
    <message>
      <source>The exported data gives the other reasons.</source>
      <translation>其余原因见导出的数据。</translation>
    </message>
    <message>
      <source>The file to predict has no column named {absent}. Its columns are: {names}.</source>
      <translation>要预测的文件中没有名为 {absent} 的列。现有的列是：{names}。</translation>
    </message>
    <message>
      <source>The file to predict has no header, and its {count:,} columns cannot be matched with those needed. Add a first row that names them: {names}.</source>
      <translation>要预测的文件没有表头，它的 {count:,} 列无法与所需的列对应。请在第一行加上列名：{names}。</translation>
    </message>
    <message>
      <source>The file to predict has no header, so its columns are taken to be {names}.</source>
      <translation>要预测的文件没有表头，因此将各列依次视为 {names}。</translation>
    </message>
    <message>
      <source>The file {path} does not exist.</source>
      <translation>文件 {path} 不存在。</translation>
    </message>
    <message>
      <source>The first name is missing</source>
      <translation>缺的是第一个列名</translation>
    </message>
    <message>
      <source>The fit hangs on {rows}. {evidence} Look for a mistake, and exclude only what does not belong.</source>
      <translation>拟合结果受{rows}左右。{evidence}请先检查是否有误，只排除确实不该在内的行。</translation>
    </message>
    <message>
      <source>The fit is being brought up to date. Copy again in a moment.</source>
      <translation>正在更新拟合，请稍后再复制。</translation>
    </message>
    <message>
      <source>The fit is perfect, so every residual is 0.</source>
      <translation>模型完全拟合，所有残差都是 0。</translation>
    </message>
    <message>
      <source>The fit is perfect, so there is no error to estimate.</source>
      <translation>模型完全拟合，没有误差可估计。</translation>
    </message>
    <message>
      <source>The folder {path} does not exist.</source>
      <translation>文件夹 {path} 不存在。</translation>
    </message>
    <message>
      <source>The formula would be too long for a cell, where Excel takes {limit:,} characters. Export the predictions or the coefficients instead.</source>
      <translation>公式太长，Excel 的一个单元格最多容纳 {limit:,} 个字符。请改为导出预测值或系数。</translation>
    </message>
    <message>
      <source>The formula “{text}” cannot be read: {cause}.</source>
      <translation>无法解析公式“{text}”：{cause}。</translation>
    </message>
    <message>
      <source>The formulas, with your numbers in them</source>
      <translation>代入当前数据的公式</translation>
    </message>
    <message>
      <source>The header has one name fewer than the rows have cells, so the first column is taken to be row names. If it is the last name that is missing, say so (--missing-name last).</source>
      <translation>表头比数据行少一个名称，因此第一列被当作行名。如果缺的是最后一个列名，请更改。</translation>
    </message>
    <message>
      <source>The header has one name fewer than the rows have cells, so the last column is taken to have no name. If the first column is row names, say so (--missing-name first).</source>
      <translation>表头比数据行少一个名称，因此认为最后一列没有列名。如果第一列是行名，请更改。</translation>
    </message>
    <message>
      <source>The header lacks</source>
      <translation>表头缺少</translation>
    </message>
    <message>
      <source>The header on line {line} has {names} names, but the rows below have {cells} cells. Check the separator (--separator) and the header row (--header-row), and that no number holds the separator without quotes around it. If the first or the last name is missing, say which (--missing-name).</source>
      <translation>第 {line} 行的表头有 {names} 个名称，而下面各行有 {cells} 个单元格。请检查分隔符和表头行，并确认没有未加引号却含分隔符的数值。如果缺的是第一个或最后一个列名，请指明。</translation>
    </message>
    <message>
      <source>The hypothesis and its cost</source>
      <translation>假设函数与代价函数</translation>
    </message>
    <message>
      <source>The input to move. Its powers and products move with it.</source>
      <translation>要变动的输入，它的幂和乘积会随之变化。</translation>
    </message>
    <message>
      <source>The input whose value is not known.</source>
      <translation>取值未知的那个输入。</translation>
    </message>
    <message>
      <source>The interval holds every input at which one new measurement could well give this value.</source>
      <translation>在区间内的任何输入下，一次新的测量都很可能得到这个值。</translation>
    </message>
    <message>
      <source>The largest Cook's distance is {distance}, in {row}.</source>
      <translation>最大的库克距离为 {distance}，在{row}。</translation>
    </message>
    <message>
      <source>The largest VIF of a number feature is {vif}. That does no harm among terms of one input, or where θ is well measured.</source>
      <translation>数值特征中最大的 VIF 为 {vif}。如果重叠的是同一输入的各项，或 θ 已估计得足够准确，这并无妨碍。</translation>
    </message>
    <message>
      <source>The lasso cannot be solved to enough digits here, as features nearly repeat each other. Use a larger λ₁, add ridge, or scale the features.</source>
      <translation>特征之间几乎重复，Lasso 无法求出足够精确的解。请增大 λ₁、加上岭回归，或进行特征缩放。</translation>
    </message>
    <message>
      <source>The lasso chooses and shrinks θ on purpose, so least-squares errors and p-values do not apply.</source>
      <translation>Lasso 有意筛选并收缩 θ，因此最小二乘的标准误和 p 值不适用。</translation>
    </message>
    <message>
      <source>The lasso dropped this feature: its θ is exactly 0.</source>
      <translation>Lasso 剔除了这个特征：它的 θ 恰好为 0。</translation>
    </message>
    <message>
      <source>The lasso dropped {term}: its θ is exactly 0.</source>
      <translation>Lasso 剔除了 {term}：它的 θ 恰好为 0。</translation>
    </message>
    <message>
      <source>The lasso keeps only as many of them as it needs, and another choice may fit as well.</source>
      <translation>Lasso 只保留其中必要的几个，换一种选法也可能拟合得同样好。</translation>
    </message>
    <message>
      <source>The lasso penalty λ₁ (lambda) must be a number from 0 up to 1e100.</source>
      <translation>Lasso 惩罚 λ₁（lambda）必须是 0 到 1e100 之间的数。</translation>
    </message>
    <message>
      <source>The lasso penalty, with λ₁ = {lasso}, is on every θ but θ₀.</source>
      <translation>Lasso 惩罚（λ₁ = {lasso}）作用于除 θ₀ 以外的每个 θ。</translation>
    </message>
    <message>
      <source>The last name is missing</source>
      <translation>缺的是最后一个列名</translation>
    </message>
    <message>
      <source>The learning curve refits the line on more and more rows. The two errors meet, and stay high. With high bias, more data does not help: the model needs more features.</source>
      <translation>学习曲线用越来越多的样本重新拟合这条直线。两种误差逐渐靠拢，却都很高。偏差高时，增加数据没有用，需要的是更多特征。</translation>
    </message>
    <message>
      <source>The learning rate α (alpha) must be a positive number, not {alpha:g}.</source>
      <translation>学习率 α 必须是正数，不能是 {alpha:g}。</translation>
    </message>
    <message>
      <source>The length of a cycle must be above 0.</source>
      <translation>周期的长度必须大于 0。</translation>
    </message>
    <message>
      <source>The length of one cycle in {term}, such as 12 for months:</source>
      <translation>{term} 的一个周期有多长（例如月份为 12）：</translation>
    </message>
    <message>
      <source>The lesson’s title</source>
      <translation>课程标题</translation>
    </message>
    <message>
      <source>The level of {name} that the others are measured from:</source>
      <translation>“{name}”中作为基准的类别：</translation>
    </message>
    <message>
      <source>The lone dip at λ = {ridge} is the luck of these rows.</source>
      <translation>λ = {ridge} 处孤立的低点只是这些样本碰巧造成的。</translation>
    </message>
    <message>
      <source>The map holds the other inputs at their best values.</source>
      <translation>图中其他输入都固定在各自的最优值。</translation>
    </message>
    <message>
      <source>The minimum is J = 0, below any log scale</source>
      <translation>最小值为 J = 0，对数刻度无法显示</translation>
    </message>
    <message>
      <source>The model absorbs no category, so there are no levels to list.</source>
      <translation>模型没有吸收任何类别变量，因此没有可列出的类别。</translation>
    </message>
    <message>
      <source>The model already fits perfectly, so there is nothing to add.</source>
      <translation>模型已完全拟合，无需再添加特征。</translation>
    </message>
    <message>
      <source>The model cannot predict as {name} moves with all else held.</source>
      <translation>其他输入不变而只改变 {name} 时，模型无法预测。</translation>
    </message>
    <message>
      <source>The model cannot predict for every pair of {first} and {second}.</source>
      <translation>模型无法对 {first} 和 {second} 的每种组合作出预测。</translation>
    </message>
    <message>
      <source>The model cannot predict for every {name} with all else held, so this shows the plain data and the mean fitted value.</source>
      <translation>其他输入不变时，模型无法对“{name}”的每个取值作出预测，因此这里显示原始数据和平均拟合值。</translation>
    </message>
    <message>
      <source>The model drawn through the data</source>
      <translation>画在数据上的模型</translation>
    </message>
    <message>
      <source>The model follows the new headings: {names}.</source>
      <translation>模型已改用新的列名：{names}。</translation>
    </message>
    <message>
      <source>The model has many equally good θ, and the cross marks the shortest.</source>
      <translation>此模型有许多同样好的 θ，叉号标出长度最短的一个。</translation>
    </message>
    <message>
      <source>The model has no features, so it predicts the same for every row.</source>
      <translation>模型没有特征，因此每个样本的预测值都相同。</translation>
    </message>
    <message>
      <source>The model has no number feature to raise to a power.</source>
      <translation>模型中没有可以取幂的数值特征。</translation>
    </message>
    <message>
      <source>The model has no number or date input to solve for.</source>
      <translation>模型没有可以反求的数值或日期输入。</translation>
    </message>
    <message>
      <source>The model has too many features to be refitted this many times.</source>
      <translation>模型的特征太多，无法重新拟合这么多次。</translation>
    </message>
    <message>
      <source>The model is empty. Add a feature, or turn the intercept on.</source>
      <translation>模型是空的。请添加特征，或启用截距。</translation>
    </message>
    <message>
      <source>The model misses a pattern that no simple curve captures.{test}</source>
      <translation>模型漏掉了某种规律，简单的曲线无法描述它。{test}</translation>
    </message>
    <message>
      <source>The model misses {missed}. Adding {terms} lowers the error by {share:.0%}.{test}</source>
      <translation>模型漏掉了{missed}。添加 {terms} 可使误差降低 {share:.0%}。{test}</translation>
    </message>
    <message>
      <source>The model overfits: its RMSE is {validated} on unseen rows, against {training} on its own. A penalty lowers the first to {remedied}.</source>
      <translation>模型过拟合：它在未见过的样本上 RMSE 为 {validated}，在训练样本上只有 {training}。加上惩罚项可把前者降到 {remedied}。</translation>
    </message>
    <message>
      <source>The model predicts nothing within the training range.</source>
      <translation>模型在训练范围内无法作出任何预测。</translation>
    </message>
    <message>
      <source>The model that it replaced does better on the held-out rows, with an RMSE of {before} against {now}. Undo brings it back.</source>
      <translation>在留出的样本上，被替换的原模型表现更好：RMSE 为 {before}，而此模型为 {now}。撤销即可恢复原模型。</translation>
    </message>
    <message>
      <source>The model that it replaced has an RMSE of {before} on the held-out rows.</source>
      <translation>被替换的原模型在留出的样本上的 RMSE 为 {before}。</translation>
    </message>
    <message>
      <source>The model's mean square divided by the residual's.</source>
      <translation>模型均方除以残差均方。</translation>
    </message>
    <message>
      <source>The momentum β (beta) must be at least 0, and less than 1.</source>
      <translation>动量 β（beta）必须不小于 0 且小于 1。</translation>
    </message>
    <message>
      <source>The most steps that gradient descent may take.</source>
      <translation>梯度下降最多迭代的步数。</translation>
    </message>
    <message>
      <source>The normal equation</source>
      <translation>正规方程</translation>
    </message>
    <message>
      <source>The number features overlap little: their largest VIF is {vif}.</source>
      <translation>数值特征之间重叠很少：其中最大的 VIF 为 {vif}。</translation>
    </message>
    <message>
      <source>The number of rows that the fit used.</source>
      <translation>拟合所用的样本数。</translation>
    </message>
    <message>
      <source>The numbers in “{column}” are multiplied out: {examples}.</source>
      <translation>“{column}”中的数值已换算：{examples}。</translation>
    </message>
    <message>
      <source>The numbers in “{column}” are read as written, without their “{unit}”.</source>
      <translation>“{column}”中的数值按原样读取，不含“{unit}”。</translation>
    </message>
    <message>
      <source>The numbers in “{column}” are read without the footnote flags {flags}.</source>
      <translation>读取“{column}”中的数值时去掉了脚注标记{flags}。</translation>
    </message>
    <message>
      <source>The optimiser, which turns each gradient into a step.</source>
      <translation>优化器：决定怎样根据梯度走出一步。</translation>
    </message>
    <message>
      <source>The other input under the surface.</source>
      <translation>曲面下的另一个输入。</translation>
    </message>
    <message>
      <source>The pane in use, or all again</source>
      <translation>当前窗格，或恢复全部</translation>
    </message>
    <message>
      <source>The pasted cells need {needed} columns, and there is room for {room} from here. Paste further left, or add a column.</source>
      <translation>粘贴的内容需要 {needed} 列，而从这里起只有 {room} 列。请靠左粘贴，或添加列。</translation>
    </message>
    <message>
      <source>The pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>The path of descent on J in 3-D</source>
      <translation>J 的三维曲面上的下降路径</translation>
    </message>
    <message>
      <source>The path of descent on a map of J</source>
      <translation>下降轨迹与 J 的等高线</translation>
    </message>
    <message>
      <source>The penalty shrinks θ too far to compute with. Use a smaller λ, or other units.</source>
      <translation>惩罚把 θ 收缩得太小，无法计算。请减小 λ，或换用别的单位。</translation>
    </message>
    <message>
      <source>The pinned models side by side</source>
      <translation>并排比较固定的模型</translation>
    </message>
    <message>
      <source>The plot as an &amp;image…</source>
      <translation>当前图表的图片(&amp;I)…</translation>
    </message>
    <message>
      <source>The points are adjusted as if every row had {values}.</source>
      <translation>各点已作调整，相当于每个样本都取 {values}。</translation>
    </message>
    <message>
      <source>The points are adjusted to typical values of the other inputs.</source>
      <translation>各点已按其他输入的典型值作了调整。</translation>
    </message>
    <message>
      <source>The points are adjusted to typical values of the other {count:,} inputs.</source>
      <translation>各点已按其余 {count:,} 个输入的典型值作了调整。</translation>
    </message>
    <message>
      <source>The points in “{column}” are read as decimal points, but in training they separate thousands. If they do here too, set the decimal mark to “,” (--decimal).</source>
      <translation>“{column}”中的点被当作小数点，但在训练数据中它是千位分隔符。如果这里也是，请把小数点设为“,” (--decimal)。</translation>
    </message>
    <message>
      <source>The prediction may jump where {term} passes:</source>
      <translation>允许预测值在 {term} 超过此值时跳变：</translation>
    </message>
    <message>
      <source>The predictions are not ready yet.</source>
      <translation>预测尚未完成。</translation>
    </message>
    <message>
      <source>The project format</source>
      <translation>项目格式（英文）</translation>
    </message>
    <message>
      <source>The reason is that J is a long, narrow valley. α has to be tiny, or descent would fly up the steep walls. So it reaches the floor at once, and then crawls along it.</source>
      <translation>原因在于 J 是一条狭长的山谷。α 必须非常小，否则会冲上两侧的陡坡。于是它一步就下到谷底，之后只能沿着谷底慢慢挪动。</translation>
    </message>
    <message>
      <source>The redundant features differ too much in size for their effect to be shared among them. Scale the features, or remove the redundant ones.</source>
      <translation>冗余特征的数量级相差太大，无法让它们分摊作用。请进行特征缩放，或删除冗余的特征。</translation>
    </message>
    <message>
      <source>The rest of θ is held at the step on show.</source>
      <translation>其余 θ 固定为当前这一步的值。</translation>
    </message>
    <message>
      <source>The ridge penalty λ (lambda) must be a number from 0 up to 1e100.</source>
      <translation>岭惩罚系数 λ 必须是 0 到 1e100 之间的数。</translation>
    </message>
    <message>
      <source>The ridge penalty, with λ = {ridge}, is on every θ but θ₀.</source>
      <translation>岭惩罚项（λ = {ridge}）作用于除 θ₀ 以外的所有 θ。</translation>
    </message>
    <message>
      <source>The row below the header holds units, not data, and is skipped.</source>
      <translation>表头下方的一行是单位而非数据，已跳过。</translation>
    </message>
    <message>
      <source>The rows are cut into k parts, and each is held out once.</source>
      <translation>把样本分成 k 份，每份轮流用作验证集。</translation>
    </message>
    <message>
      <source>The rows are no longer weighted by {term}.</source>
      <translation>样本不再按 {term} 加权。</translation>
    </message>
    <message>
      <source>The rows are weighted.</source>
      <translation>样本已加权。</translation>
    </message>
    <message>
      <source>The rows left over to estimate the noise: rows less rank.</source>
      <translation>剩下来用于估计噪声的样本数：样本数减去秩。</translation>
    </message>
    <message>
      <source>The rows or their split have changed since the search. Search again for a fair error.</source>
      <translation>搜索之后，样本或其划分方式已改变。请重新搜索，以得到公正的误差。</translation>
    </message>
    <message>
      <source>The same goes for {count:,} more θ.</source>
      <translation>其余 {count:,} 个 θ 同理。</translation>
    </message>
    <message>
      <source>The same header stands again under the title on line {line}, so the rows below it are read as more of the same table.</source>
      <translation>第 {line} 行的标题下再次出现相同的表头，其下各行已并入同一张表。</translation>
    </message>
    <message>
      <source>The same seed always shuffles the rows in the same way.</source>
      <translation>随机种子相同，打乱样本的方式就相同。</translation>
    </message>
    <message>
      <source>The scores are the normal equation's.</source>
      <translation>上面的得分来自正规方程。</translation>
    </message>
    <message>
      <source>The search found nothing that clearly beats the mean of {target}, so that is the model. With few rows it can miss a real effect.</source>
      <translation>搜索没有找到明显优于 {target} 均值的模型，因此模型就是该均值。行数较少时，真实存在的效应也可能被漏掉。</translation>
    </message>
    <message>
      <source>The search was stopped, since its data or its target changed.</source>
      <translation>数据或目标已改变，搜索已停止。</translation>
    </message>
    <message>
      <source>The seed cannot be negative.</source>
      <translation>随机种子不能为负数。</translation>
    </message>
    <message>
      <source>The share of rows held out must be between 0 and 1.</source>
      <translation>留作验证的比例必须在 0 和 1 之间。</translation>
    </message>
    <message>
      <source>The share of the last step that carries on.</source>
      <translation>上一步的速度保留多少。</translation>
    </message>
    <message>
      <source>The share of the rows that is held out.</source>
      <translation>留作验证的样本所占的比例。</translation>
    </message>
    <message>
      <source>The share of the target's variation that the model explains on its own rows.</source>
      <translation>在训练样本上，目标的波动中模型能解释的比例。</translation>
    </message>
    <message>
      <source>The share of the target's variation that the model explains, from 0 to 1.</source>
      <translation>目标的波动中模型能解释的比例，介于 0 和 1 之间。</translation>
    </message>
    <message>
      <source>The share that the features explain of the variation that the absorbed levels leave.</source>
      <translation>扣除被吸收的类别之后，剩余变异中由特征解释的比例。</translation>
    </message>
    <message>
      <source>The sheet has hidden rows ({rows}), which are read like the others (--skip-hidden-rows).</source>
      <translation>工作表中有隐藏的行（{rows}），它们和其他行一样被读入了。</translation>
    </message>
    <message>
      <source>The sheet hides {names}. Hidden columns are used only if you choose them.</source>
      <translation>工作表隐藏了{names}。隐藏的列只有在你选中后才会使用。</translation>
    </message>
    <message>
      <source>The sheet “{sheet}” of {name}</source>
      <translation>{name} 的工作表“{sheet}”</translation>
    </message>
    <message>
      <source>The sheet's hidden rows ({rows}) are left out.</source>
      <translation>已略去工作表中隐藏的行（{rows}）。</translation>
    </message>
    <message>
      <source>The size of each step of gradient descent.</source>
      <translation>控制梯度下降每一步的大小。</translation>
    </message>
    <message>
      <source>The slope may change where {term} passes:</source>
      <translation>允许斜率在 {term} 超过此值时改变：</translation>
    </message>
    <message>
      <source>The solvers agree to about {digits} digits.</source>
      <translation>两种方法的解约有 {digits} 位有效数字一致。</translation>
    </message>
    <message>
      <source>The solvers agree, but for the digits of a θ that is nearly 0.</source>
      <translation>两种解法结果一致，只有一个接近 0 的 θ 在数位上不同。</translation>
    </message>
    <message>
      <source>The solvers differ: descent stopped short.</source>
      <translation>两种方法结果不同：梯度下降尚未收敛。</translation>
    </message>
    <message>
      <source>The solvers see each feature as (x − μ) / s, with the scaling chosen below.</source>
      <translation>求解时，每个特征按下方所选的缩放方式变为 (x − μ) / s。</translation>
    </message>
    <message>
      <source>The standardised coefficient: θ with the term and the target both in standard deviations.</source>
      <translation>标准化系数：该项和目标都以标准差为单位时的 θ。</translation>
    </message>
    <message>
      <source>The start has {given} θ, and this model has {count:,}: θ₀ if there is an intercept, then one for each feature.</source>
      <translation>起点给了 {given} 个 θ，而模型有 {count:,} 个：有截距时先写 θ₀，然后每个特征一个。</translation>
    </message>
    <message>
      <source>The steps overshoot more and more, and the view widens to hold them.</source>
      <translation>每一步都越冲越远，视野随之扩大。</translation>
    </message>
    <message>
      <source>The step’s text</source>
      <translation>此页的文字</translation>
    </message>
    <message>
      <source>The sum of squares divided by its degrees of freedom.</source>
      <translation>平方和除以其自由度。</translation>
    </message>
    <message>
      <source>The table has more than the limit of {limit:,} cells.</source>
      <translation>表格超出了 {limit:,} 个单元格的上限。</translation>
    </message>
    <message>
      <source>The table has more than the limit of {limit:,} rows.</source>
      <translation>表格超出了 {limit:,} 行的上限。</translation>
    </message>
    <message>
      <source>The table has no other number column to compare with the target.</source>
      <translation>表中没有其他可与目标比较的数值列。</translation>
    </message>
    <message>
      <source>The table has no rows of data.</source>
      <translation>表中没有数据行。</translation>
    </message>
    <message>
      <source>The table has {count:,} columns, and the limit is {limit:,}.</source>
      <translation>表格有 {count:,} 列，上限为 {limit:,} 列。</translation>
    </message>
    <message>
      <source>The table is taken to start on line {line}, so the figures on earlier lines ({lines}) are skipped. If they are data, set the header row (--header-row).</source>
      <translation>表格按从文件第 {line} 行开始读取，此前各行（{lines}）的数字已跳过。如果它们是数据，请设置表头行。</translation>
    </message>
    <message>
      <source>The target is a guess: {name}, the last number column.</source>
      <translation>目标是自动猜测的：最后一个数值列“{name}”。</translation>
    </message>
    <message>
      <source>The target is a guess: {name}, the last number column. Did you mean to predict {other}?</source>
      <translation>目标是自动猜测的：最后一个数值列“{name}”。你想预测的是“{other}”吗？</translation>
    </message>
    <message>
      <source>The target less the fitted value: y − h(x).</source>
      <translation>目标值减去拟合值：y − h(x)。</translation>
    </message>
    <message>
      <source>The target y, which the model predicts.</source>
      <translation>目标 y，即模型要预测的量。</translation>
    </message>
    <message>
      <source>The target {name} holds text. Choose a number column.</source>
      <translation>目标“{name}”是文本，请选择数值列。</translation>
    </message>
    <message>
      <source>The target {name} is constant: there is nothing to explain.</source>
      <translation>目标“{name}”是常数，没有需要解释的变化。</translation>
    </message>
    <message>
      <source>The target's variation, split into what the model explains and what is left.</source>
      <translation>目标的波动，分为模型解释的部分和剩余的部分。</translation>
    </message>
    <message>
      <source>The terms of this model cancel beyond the 15 digits of a spreadsheet, so its formula would give wrong predictions. Centre the powers, as in (year - 2000)^3, or export the predictions.</source>
      <translation>此模型各项相互抵消，所需精度超出电子表格的 15 位有效数字，公式会给出错误的预测。请先中心化再取幂，如 (年份 - 2000)^3，或改为导出预测结果。</translation>
    </message>
    <message>
      <source>The terms were chosen on {rows:,} random rows.</source>
      <translation>各项是在随机抽取的 {rows:,} 个样本上选出的。</translation>
    </message>
    <message>
      <source>The times in “{column}” count in days, so 12:00 is 0.5.</source>
      <translation>“{column}”中的时间以天为单位，例如 12:00 即 0.5。</translation>
    </message>
    <message>
      <source>The tolerance E</source>
      <translation>容差 E</translation>
    </message>
    <message>
      <source>The tolerance must be 0 or a positive number.</source>
      <translation>容差必须是 0 或正数。</translation>
    </message>
    <message>
      <source>The training rows are too few to validate the higher degrees.</source>
      <translation>训练样本太少，无法验证更高的次数。</translation>
    </message>
    <message>
      <source>The training rows run from {low} to {high}.</source>
      <translation>训练数据的范围是 {low} 至 {high}。</translation>
    </message>
    <message>
      <source>The typical error on rows that the fit did not see ({method}).</source>
      <translation>在未参与训练的样本上，误差的典型大小（{method}）。</translation>
    </message>
    <message>
      <source>The typical size of an error on the training rows, in the target's units.</source>
      <translation>均方根误差：训练数据上误差的典型大小，单位与目标相同。</translation>
    </message>
    <message>
      <source>The validated error is too low, since the search chose its terms on some of the held-out rows. A test file gives a fair one.</source>
      <translation>验证误差偏低，因为搜索在选择各项时用到了部分留出的样本。测试集文件可以给出公正的误差。</translation>
    </message>
    <message>
      <source>The validated error rests on {count:,} of the {total:,} held-out rows. The others have a level or a combination that their training part lacks, so it cannot predict them.</source>
      <translation>验证误差只基于 {total:,} 个留出行中的 {count:,} 个。其余的行含有其训练部分没有的类别或组合，因此无法预测。</translation>
    </message>
    <message>
      <source>The value that means missing in “{name}”, such as −200</source>
      <translation>“{name}”中代表缺失的值，如 −200</translation>
    </message>
    <message>
      <source>The variation that the model leaves unexplained.</source>
      <translation>模型未能解释的变异。</translation>
    </message>
    <message>
      <source>The very first step makes J too large to draw.</source>
      <translation>第一步就使 J 大得无法绘制。</translation>
    </message>
    <message>
      <source>The weight {name} holds text. Choose a number column.</source>
      <translation>权重“{name}”是文本。请选择一个数值列。</translation>
    </message>
    <message>
      <source>The weight {term} is negative in {rows}. Choose other weights, or exclude these rows.</source>
      <translation>权重 {term} 在{rows}为负数。请改用其他权重，或排除这些行。</translation>
    </message>
    <message>
      <source>The weights are too large or too small to compute with beside these values. Only their ratios matter, so multiply them by a number that brings them near 1.</source>
      <translation>对这些数值来说，权重太大或太小，无法计算。起作用的只是权重之间的比例，请把它们乘以一个数，使其接近 1。</translation>
    </message>
    <message>
      <source>The whole term: {test}. It is tested after all other terms but its own products.</source>
      <translation>整个项：{test}。检验时已控制其他各项，但不包括含有它的乘积项。</translation>
    </message>
    <message>
      <source>The window has changed since this step was recorded.</source>
      <translation>录制这一页之后，窗口又有了改动。</translation>
    </message>
    <message>
      <source>The window has changed. Record again puts that in this step, and Add a step in a new one.</source>
      <translation>窗口已有改动。点“重新录制”可录入这一页，点“添加一页”可录为新的一页。</translation>
    </message>
    <message>
      <source>The words of the comment on line {line} are taken for the names of the columns.</source>
      <translation>第 {line} 行注释中的词被用作列名。</translation>
    </message>
    <message>
      <source>The workbook holds no result for the formulas in {cells}, so they count as missing. Open it in a spreadsheet, save it, and reload.</source>
      <translation>工作簿没有保存 {cells} 中公式的计算结果，因此它们算作缺失值。请用电子表格软件打开并保存，然后重新载入。</translation>
    </message>
    <message>
      <source>The workbook reader failed on {name}: {cause}. Saving the sheet as CSV gets round it.</source>
      <translation>工作簿读取程序在处理 {name} 时出错：{cause}。可将工作表另存为 CSV 后再打开。</translation>
    </message>
    <message>
      <source>The working</source>
      <translation>演算过程</translation>
    </message>
    <message>
      <source>The {count} rows below the header describe the columns, and are skipped.</source>
      <translation>表头下方的 {count} 行是对各列的说明，已跳过。</translation>
    </message>
    <message>
      <source>The {drawn} largest of {count:,} θ are drawn.</source>
      <translation>共 {count:,} 个 θ，只画出最大的 {drawn} 个。</translation>
    </message>
    <message>
      <source>The θ that gradient descent reached.</source>
      <translation>梯度下降求得的 θ。</translation>
    </message>
    <message>
      <source>The θ with the least J, solved for exactly.</source>
      <translation>使 J 最小的 θ，由精确求解得到。</translation>
    </message>
    <message>
      <source>Their curvatures are {ratio} to 1.</source>
      <translation>两个方向的弯曲程度相差 {ratio} 倍。</translation>
    </message>
    <message>
      <source>Then the lasso moves each θ but θ₀ towards 0 by its rate times λ₁/m, and stops it at 0.</source>
      <translation>接着，Lasso 把除 θ₀ 以外的每个 θ 向 0 移动“学习率 × λ₁/m”，到 0 为止。</translation>
    </message>
    <message>
      <source>There J = {cost}, the floor of the cost curve.</source>
      <translation>此时 J = {cost}，即代价函数曲线的下限。</translation>
    </message>
    <message>
      <source>There are more folds than rows used ({rows:,}). That many folds is leave-one-out.</source>
      <translation>折数多于样本数（{rows:,}）。折数等于样本数时就是留一法。</translation>
    </message>
    <message>
      <source>There are no checks for this fit. {reason}</source>
      <translation>无法诊断此拟合。{reason}</translation>
    </message>
    <message>
      <source>There are no number features that could overlap.</source>
      <translation>没有可能相互重叠的数值特征。</translation>
    </message>
    <message>
      <source>There are no suggestions for a model with an absorbed category.</source>
      <translation>模型有被吸收的类别时，无法给出建议。</translation>
    </message>
    <message>
      <source>There are no usable rows: {causes}.</source>
      <translation>没有可用的行。{causes}。</translation>
    </message>
    <message>
      <source>There are too few rows to validate this many features.</source>
      <translation>样本太少，无法验证这么多特征。</translation>
    </message>
    <message>
      <source>There are too many columns or levels to try them all.</source>
      <translation>列或类别太多，无法逐一尝试。</translation>
    </message>
    <message>
      <source>There are {count:,} more notices like these.</source>
      <translation>还有 {count:,} 条类似的提示。</translation>
    </message>
    <message>
      <source>There is already a column named “{name}”.</source>
      <translation>已有名为“{name}”的列。</translation>
    </message>
    <message>
      <source>There is no Cook's distance for this fit. {reason}</source>
      <translation>此拟合没有库克距离。{reason}</translation>
    </message>
    <message>
      <source>There is no clear sign of a curve that the model misses.{test}</source>
      <translation>没有明显迹象表明模型漏掉了弯曲。{test}</translation>
    </message>
    <message>
      <source>There is no clear sign that errors run in streaks ({test}).</source>
      <translation>没有明显迹象表明误差连续偏向一侧（{test}）。</translation>
    </message>
    <message>
      <source>There is no clear sign that the errors differ in size ({test}).</source>
      <translation>没有明显迹象表明误差大小不均（{test}）。</translation>
    </message>
    <message>
      <source>There is no column named “{name}”. The columns are: {names}.</source>
      <translation>没有名为“{name}”的列。现有的列是：{names}。</translation>
    </message>
    <message>
      <source>There is no column to build a model from. {why}</source>
      <translation>没有可用来建模的列。{why}</translation>
    </message>
    <message>
      <source>There is no date “{text}”. Write it like 2024-03-31.</source>
      <translation>没有“{text}”这个日期。请写成 2024-03-31 的形式。</translation>
    </message>
    <message>
      <source>There is no encoding named “{encoding}”. Try utf-8, utf-16, gb18030 or cp1252.</source>
      <translation>没有名为“{encoding}”的编码。可试试 utf-8、utf-16、gb18030 或 cp1252。</translation>
    </message>
    <message>
      <source>There is no header</source>
      <translation>没有表头</translation>
    </message>
    <message>
      <source>There is no learning curve with an absorbed category.</source>
      <translation>有被吸收的类别时，无法绘制学习曲线。</translation>
    </message>
    <message>
      <source>There is no model to put in the table.</source>
      <translation>没有可以放入表中的模型。</translation>
    </message>
    <message>
      <source>There is no number column to predict. Check the separator and the decimal mark.</source>
      <translation>没有可预测的数值列。请检查分隔符和小数点。</translation>
    </message>
    <message>
      <source>There is not enough memory for this. Use fewer rows or features.</source>
      <translation>内存不足。请减少行数或特征。</translation>
    </message>
    <message>
      <source>There is nothing for the size of the errors to depend on.</source>
      <translation>没有可能影响误差大小的因素。</translation>
    </message>
    <message>
      <source>There is one name above lines such as {example}, so each is read as one number. If it is two, set the separator to a comma (--separator).</source>
      <translation>{example} 这样的行上方只有一个列名，因此每行读作一个数。如果是两个数，请将分隔符设为逗号。</translation>
    </message>
    <message>
      <source>There may be totals in {rows}. That is not certain, so nothing is left out: exclude what is not data.</source>
      <translation>{rows}可能是合计。由于无法确定，所有行都已保留；不是数据的行请自行排除。</translation>
    </message>
    <message>
      <source>There must be a model first, to tell which columns the file needs.</source>
      <translation>要先有模型，才能知道文件需要哪些列。</translation>
    </message>
    <message>
      <source>These are the training rows, so their error says nothing of new ones.</source>
      <translation>这些就是训练样本，它们的误差不能说明模型在新样本上的表现。</translation>
    </message>
    <message>
      <source>These are the {shown} of {count:,} most related to {target}.</source>
      <translation>共 {count:,} 项，这里是与“{target}”最相关的 {shown} 项。</translation>
    </message>
    <message>
      <source>These columns have gone, with their features: {names}.</source>
      <translation>以下各列已不存在，相应的特征也已移除：{names}。</translation>
    </message>
    <message>
      <source>These flats have areas up to 157, but at most 5 rooms. With features so unlike in size, descent uses all its 10,000 steps, and its θ still differ from the exact ones.</source>
      <translation>这些房子的面积最大有 157，房间数却最多只有 5。特征的大小如此悬殊，梯度下降走完全部 10,000 步，θ 仍与精确解相差不少。</translation>
    </message>
    <message>
      <source>These go on with the date: {names}.</source>
      <translation>以下输入随日期推算：{names}。</translation>
    </message>
    <message>
      <source>These residuals are not standardised. {reason}</source>
      <translation>这些残差未经标准化。{reason}</translation>
    </message>
    <message>
      <source>These two are redundant: J is least all along the dashed line.</source>
      <translation>这两项冗余：J 在整条虚线上都取最小值。</translation>
    </message>
    <message>
      <source>ThetaLab closed before your work on “{name}” was saved. A copy from {time} can be recovered.</source>
      <translation>ThetaLab 上次关闭时，对“{name}”的更改尚未保存。可以恢复 {time} 的副本。</translation>
    </message>
    <message>
      <source>ThetaLab project</source>
      <translation>ThetaLab 项目</translation>
    </message>
    <message>
      <source>They were shortlisted on {rows:,} random rows.</source>
      <translation>它们是在随机抽取的 {rows:,} 个样本上初选出来的。</translation>
    </message>
    <message>
      <source>This column is computed. Paste into a column of the data.</source>
      <translation>此列由计算得出，请粘贴到数据列中。</translation>
    </message>
    <message>
      <source>This feature is constant, so its effect cannot be estimated.</source>
      <translation>此特征是常数，无法估计其效应。</translation>
    </message>
    <message>
      <source>This holds only if these stay at their recent values, or as typed under One case: {values}.</source>
      <translation>仅当以下输入保持近期取值（或“单个样本”中填写的值）时，此预测才成立：{values}。</translation>
    </message>
    <message>
      <source>This is an extrapolation: {reason}.</source>
      <translation>这是外推：{reason}。</translation>
    </message>
    <message>
      <source>This is measured for the finished model, not at each step.</source>
      <translation>此值只对最终模型计算，不随每一步变化。</translation>
    </message>
    <message>
      <source>This is the model's optimum within the range of each input, not a measurement.</source>
      <translation>这是模型在各输入范围内的最优点，不是实测值。</translation>
    </message>
    <message>
      <source>This is the sheet “{sheet}”. The workbook also has {others} (--sheet).</source>
      <translation>当前是工作表“{sheet}”。工作簿中还有 {others}。</translation>
    </message>
    <message>
      <source>This lies outside the range of the training rows, so it is an extrapolation.</source>
      <translation>它超出了训练样本的范围，属于外推。</translation>
    </message>
    <message>
      <source>This model has no inputs, so every case gets the same prediction.</source>
      <translation>此模型没有输入，因此所有样本的预测值都相同。</translation>
    </message>
    <message>
      <source>This model is already pinned as “{name}”.</source>
      <translation>此模型已固定为“{name}”。</translation>
    </message>
    <message>
      <source>This model of a garden’s harvest adds up the effects of its inputs, so over width and length it is a flat plane. Its typical error, the RMSE, is 33.</source>
      <translation>这个模型预测菜园的收成。它只是把各个输入的作用相加，所以在宽和长的上方是一个平面。它的典型误差（RMSE）是 33。</translation>
    </message>
    <message>
      <source>This model, n = {features:,}: {normal} ms exactly, or {descent} ms for {steps:,} steps.</source>
      <translation>当前模型 n = {features:,}：精确求解 {normal} 毫秒，下降 {steps:,} 步 {descent} 毫秒。</translation>
    </message>
    <message>
      <source>This picture needs two θ, and the model has one. Add a feature, or see “θ path”.</source>
      <translation>这幅图需要两个 θ，而模型只有一个。请添加特征，或查看“θ 轨迹”。</translation>
    </message>
    <message>
      <source>This rests on a guess: {reason}.</source>
      <translation>其中含有推测：{reason}。</translation>
    </message>
    <message>
      <source>This row is left out: {reason}.</source>
      <translation>此行未使用：{reason}。</translation>
    </message>
    <message>
      <source>This step has its own data. Undo brings your edits back.</source>
      <translation>这一页有它自己的数据。撤销即可找回你的修改。</translation>
    </message>
    <message>
      <source>This step reads b = {count:,} of the rows.</source>
      <translation>这一步读 b = {count:,} 个样本。</translation>
    </message>
    <message>
      <source>This step shows the window as it is now.</source>
      <translation>这一页显示的就是窗口现在的样子。</translation>
    </message>
    <message>
      <source>This table has the temperature twice: kelvin is celsius + 273.15. Raise one θ and lower the other, and no prediction changes. So J has no single lowest point, but a trough with a level floor.</source>
      <translation>这张表把气温记了两遍：开尔文 = 摄氏度 + 273.15。把一个 θ 调大、另一个调小，预测值完全不变。所以 J 没有唯一的最低点，而是一条底部水平的沟。</translation>
    </message>
    <message>
      <source>This term is redundant with others, so the data cannot separate its effect.</source>
      <translation>此项与其他项冗余，数据无法单独区分它的效应。</translation>
    </message>
    <message>
      <source>This work is read from {name}, so that file is not overwritten. Choose another name.</source>
      <translation>当前数据读自“{name}”，因此不能覆盖该文件。请换一个名称。</translation>
    </message>
    <message>
      <source>This α is too large ever to converge.</source>
      <translation>此 α 太大，不可能收敛。</translation>
    </message>
    <message>
      <source>This α needs about {needed} steps. {scaling}</source>
      <translation>此 α 约需 {needed} 步。{scaling}</translation>
    </message>
    <message>
      <source>This θ rests on one row or one cluster, so errors of this kind cannot be estimated.</source>
      <translation>这个 θ 只由一个样本或一个组决定，无法估计这种标准误。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>Threshold…</source>
      <translation>阈值…</translation>
    </message>
    <message>
      <source>Time against features</source>
      <translation>用时与特征数</translation>
    </message>
    <message>
      <source>Times both solvers. Click again to stop.</source>
      <translation>为两种解法计时。再点一次即停止。</translation>
    </message>
    <message>
      <source>Times so short are mostly set-up, and show no winner.</source>
      <translation>这么短的时间主要花在准备上，分不出快慢。</translation>
    </message>
    <message>
      <source>Timing the solvers…</source>
      <translation>正在为两种解法计时…</translation>
    </message>
    <message>
      <source>To choose α, try values about 3 times apart, and take the one whose J falls fastest. Drag the α slider to try your own. Past the red mark, descent diverges.</source>
      <translation>选择 α 时，可以试一组依次相差约 3 倍的值，取 J 下降最快的那个。拖动 α 的滑块自己试试：超过红色标记就会发散。</translation>
    </message>
    <message>
      <source>To judge a line, take each flat’s error h(x) − y, square it, average over all m flats, and halve that. The result is the cost J. For the line h(x) = 0 the working finds J = 215.7.</source>
      <translation>怎样评价一条直线？求出每个样本的误差 h(x) − y，平方后对 m 个样本取平均，再除以 2，就得到代价 J。对直线 h(x) = 0，右边算出 J = 215.7。</translation>
    </message>
    <message>
      <source>To save time, these errors come from a random {share:.0%} held out.</source>
      <translation>为节省时间，这些误差由随机留出的 {share:.0%} 得出。</translation>
    </message>
    <message>
      <source>To save time, these errors come from {folds}-fold validation.</source>
      <translation>为节省时间，这些误差由 {folds} 折交叉验证得出。</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>容差</translation>
    </message>
    <message>
      <source>Too few rows (m = {rows:,}) for the number of θ ({unknowns:,}), so a close fit proves nothing. Where many θ fit equally well, the shortest is shown. Add rows, remove features or use ridge.</source>
      <translation>相对于 θ 的个数（{unknowns:,}），样本太少（m = {rows:,}），拟合得再好也不能说明问题。若有许多 θ 拟合得同样好，则显示长度最短的一个。请增加样本、减少特征或使用岭回归。</translation>
    </message>
    <message>
      <source>Too many features nearly follow from each other to tell which are redundant. Remove some.</source>
      <translation>几乎可以相互推出的特征太多，无法判断哪些是冗余的。请删除一些特征。</translation>
    </message>
    <message>
      <source>Too slow, just right, and diverging</source>
      <translation>太慢、合适与发散</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>总计</translation>
    </message>
    <message>
      <source>Total sum of squares</source>
      <translation>总平方和</translation>
    </message>
    <message>
      <source>Total, uncentred</source>
      <translation>总计（未中心化）</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Training rows</source>
      <translation>训练样本数</translation>
    </message>
    <message>
      <source>Transform the target</source>
      <translation>变换目标</translation>
    </message>
    <message>
      <source>Treat as missing</source>
      <translation>视为缺失值</translation>
    </message>
    <message>
      <source>Treated as missing</source>
      <translation>视为缺失值</translation>
    </message>
    <message>
      <source>Tries five α, each about 3 times the last.</source>
      <translation>试五个 α，每个约为前一个的 3 倍。</translation>
    </message>
    <message>
      <source>Tries your columns with their powers, roots, logs, bends and products, and keeps what earns its place. Some rows are set aside to test the result, and gaps are filled. One undo brings your model back.</source>
      <translation>尝试各列及其幂、根、对数、折线和乘积，只保留确实有用的项。会留出一部分样本来检验结果，并填补缺失值。撤销一次即可回到原来的模型。</translation>
    </message>
    <message>
      <source>True or false</source>
      <translation>逻辑值</translation>
    </message>
    <message>
      <source>Two columns</source>
      <translation>分为两列</translation>
    </message>
    <message>
      <source>Type a f&amp;ormula</source>
      <translation>输入公式(&amp;O)</translation>
    </message>
    <message>
      <source>Type a percentage between 0 and 100.</source>
      <translation>请输入 0 到 100 之间的百分数。</translation>
    </message>
    <message>
      <source>Type a small table</source>
      <translation>手动输入表格</translation>
    </message>
    <message>
      <source>Type a value of {target}, and see which {name} gives it.</source>
      <translation>输入 {target} 的值，看看 {name} 取多少能得到它。</translation>
    </message>
    <message>
      <source>Type a whole number, no larger than {limit:,}.</source>
      <translation>请输入不大于 {limit:,} 的整数。</translation>
    </message>
    <message>
      <source>Type changed</source>
      <translation>更改的类型</translation>
    </message>
    <message>
      <source>Type into the cells, or paste from a spreadsheet. Tab and Enter move on.</source>
      <translation>直接在单元格中输入，或从电子表格粘贴。按 Tab 或 Enter 移到下一格。</translation>
    </message>
    <message>
      <source>Type the inputs or drag them, and see the prediction.</source>
      <translation>键入或拖动各项输入，查看预测值。</translation>
    </message>
    <message>
      <source>Typed in</source>
      <translation>手动输入</translation>
    </message>
    <message>
      <source>Uncentred R²</source>
      <translation>未中心化 R²</translation>
    </message>
    <message>
      <source>Underfitting, overfitting and λ</source>
      <translation>欠拟合、过拟合与 λ</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo: {edit}</source>
      <translation>撤销：{edit}</translation>
    </message>
    <message>
      <source>Units of θ</source>
      <translation>θ 的单位</translation>
    </message>
    <message>
      <source>Unscaled</source>
      <translation>不缩放</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>Upper quartile</source>
      <translation>上四分位数</translation>
    </message>
    <message>
      <source>Use &amp;gradient descent</source>
      <translation>使用梯度下降(&amp;G)</translation>
    </message>
    <message>
      <source>Use + - * / ^, brackets, pi, comparisons such as age &gt; 40, and {functions}. A name with signs in it goes in `backticks`.</source>
      <translation>可以使用 + - * / ^、括号、pi、比较（如 年龄 &gt; 40）以及 {functions}。含符号的列名请放在 `反引号` 中。</translation>
    </message>
    <message>
      <source>Use HC1</source>
      <translation>使用 HC1</translation>
    </message>
    <message>
      <source>Use Newey–West errors with lag {lags:,}</source>
      <translation>使用 Newey–West 标准误（滞后 {lags:,} 阶）</translation>
    </message>
    <message>
      <source>Use all the rows at each step</source>
      <translation>每步使用全部样本</translation>
    </message>
    <message>
      <source>Use as a category</source>
      <translation>用作分类变量</translation>
    </message>
    <message>
      <source>Use as the case</source>
      <translation>用作单个样本</translation>
    </message>
    <message>
      <source>Use classical errors</source>
      <translation>使用普通标准误</translation>
    </message>
    <message>
      <source>Use gradient descent</source>
      <translation>使用梯度下降</translation>
    </message>
    <message>
      <source>Use no weights</source>
      <translation>不使用权重</translation>
    </message>
    <message>
      <source>Use only these {count}</source>
      <translation>只使用这 {count} 个</translation>
    </message>
    <message>
      <source>Use only {terms}</source>
      <translation>只使用 {terms}</translation>
    </message>
    <message>
      <source>Use plain steps</source>
      <translation>改用普通梯度下降</translation>
    </message>
    <message>
      <source>Use ridge (λ = 1)</source>
      <translation>使用岭回归（λ = 1）</translation>
    </message>
    <message>
      <source>Use ridge (λ = {ridge:g})</source>
      <translation>使用岭回归（λ = {ridge:g}）</translation>
    </message>
    <message>
      <source>Use robust errors</source>
      <translation>使用稳健标准误</translation>
    </message>
    <message>
      <source>Use row 1 as the names</source>
      <translation>把第 1 行用作列名</translation>
    </message>
    <message>
      <source>Use the &amp;normal equation</source>
      <translation>使用正规方程(&amp;N)</translation>
    </message>
    <message>
      <source>Use the best</source>
      <translation>采用最佳值</translation>
    </message>
    <message>
      <source>Use the lasso (λ₁ = {lasso})</source>
      <translation>使用 Lasso（λ₁ = {lasso}）</translation>
    </message>
    <message>
      <source>Use the model on new rows</source>
      <translation>用模型预测新样本</translation>
    </message>
    <message>
      <source>Use what was found</source>
      <translation>采用搜索结果</translation>
    </message>
    <message>
      <source>Use {point}</source>
      <translation>采用 {point}</translation>
    </message>
    <message>
      <source>Use {term}</source>
      <translation>改用“{term}”</translation>
    </message>
    <message>
      <source>Use α = {alpha}</source>
      <translation>采用 α = {alpha}</translation>
    </message>
    <message>
      <source>Use “{level}”</source>
      <translation>使用“{level}”</translation>
    </message>
    <message>
      <source>VIF</source>
      <translation>VIF</translation>
    </message>
    <message>
      <source>Validated</source>
      <translation>验证 RMSE</translation>
    </message>
    <message>
      <source>Validated RMSE</source>
      <translation>验证 RMSE</translation>
    </message>
    <message>
      <source>Validated RMSE ({method})</source>
      <translation>验证 RMSE（{method}）</translation>
    </message>
    <message>
      <source>Validating…</source>
      <translation>正在验证…</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>验证</translation>
    </message>
    <message>
      <source>Validation curve</source>
      <translation>验证曲线</translation>
    </message>
    <message>
      <source>Validation needs at least 2 folds.</source>
      <translation>交叉验证至少需要 2 折。</translation>
    </message>
    <message>
      <source>Validation needs at least 2 rows.</source>
      <translation>验证至少需要 2 个样本。</translation>
    </message>
    <message>
      <source>Validation scheme</source>
      <translation>验证方法</translation>
    </message>
    <message>
      <source>Validation seed</source>
      <translation>验证的随机种子</translation>
    </message>
    <message>
      <source>Validation, {method}</source>
      <translation>验证（{method}）</translation>
    </message>
    <message>
      <source>Validation: {method}</source>
      <translation>验证：{method}</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>有效值</translation>
    </message>
    <message>
      <source>Wanted value</source>
      <translation>想要的值</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Watch gradient descent and the normal equation at work.</source>
      <translation>观察梯度下降和正规方程如何工作。</translation>
    </message>
    <message>
      <source>We chose the model by the validation rows, so they may flatter it. The honest figure comes from a third set, which played no part in the choice. On these 30 test rows, degree 2 has an RMSE of 2.9.</source>
      <translation>模型是按验证集挑出来的，所以验证误差可能偏乐观。可信的数字要来自没有参与挑选的第三份数据，即测试集。在这 30 个测试样本上，2 次多项式的 RMSE 是 2.9。</translation>
    </message>
    <message>
      <source>We fit 12 training rows, and judge the fit on 30 validation rows that it never sees. A straight line is too simple for this arch, so its RMSE is about 10 on both. That is underfitting, or high bias.</source>
      <translation>我们用 12 个训练样本拟合，再用模型没见过的 30 个验证样本来评价。对这个拱形来说，直线太简单了，两边的 RMSE 都在 10 左右。这叫欠拟合，也叫高偏差。</translation>
    </message>
    <message>
      <source>Weekday, as a category</source>
      <translation>星期几（分类变量）</translation>
    </message>
    <message>
      <source>Weekly wave</source>
      <translation>以一周为周期的波动</translation>
    </message>
    <message>
      <source>Weighs fit against complexity; among models of the same rows, lower is better.</source>
      <translation>兼顾拟合的好坏与模型的复杂程度；对样本相同的模型，越小越好。</translation>
    </message>
    <message>
      <source>Weighs the fit against the number of features. Lower is better.</source>
      <translation>兼顾拟合的好坏与特征的个数，越小越好。</translation>
    </message>
    <message>
      <source>Weight the rows by a formula, such as 1/x^2.</source>
      <translation>用公式为样本加权，例如 1/x^2。</translation>
    </message>
    <message>
      <source>Weight the rows by {term}</source>
      <translation>按 {term} 为样本加权</translation>
    </message>
    <message>
      <source>Weighted by {term}.</source>
      <translation>按 {term} 加权。</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Weights from a formula</source>
      <translation>用公式给出权重</translation>
    </message>
    <message>
      <source>Weights…</source>
      <translation>权重…</translation>
    </message>
    <message>
      <source>What matters most: {names}.</source>
      <translation>影响最大的是：{names}。</translation>
    </message>
    <message>
      <source>What the model gets wrong, row by row</source>
      <translation>模型在每个样本上的误差</translation>
    </message>
    <message>
      <source>What the model predicts for the row: h(x) = θᵀx.</source>
      <translation>模型对该样本的预测：h(x) = θᵀx。</translation>
    </message>
    <message>
      <source>What the training error and the validation error are drawn against.</source>
      <translation>训练误差和验证误差随哪个量变化。</translation>
    </message>
    <message>
      <source>When XᵀX is singular</source>
      <translation>XᵀX 不可逆时</translation>
    </message>
    <message>
      <source>When to stop, and stopping too soon</source>
      <translation>何时停止，以及停得太早</translation>
    </message>
    <message>
      <source>Whether the fit can be trusted, and what to do</source>
      <translation>拟合是否可信，以及如何改进</translation>
    </message>
    <message>
      <source>Which features move together</source>
      <translation>哪些特征同步变化</translation>
    </message>
    <message>
      <source>Which is quicker as n grows</source>
      <translation>n 增大时哪个更快</translation>
    </message>
    <message>
      <source>Which rows are hidden from the fit, to test it on.</source>
      <translation>哪些样本不参与训练，留作验证之用。</translation>
    </message>
    <message>
      <source>Why the fit does not use the row.</source>
      <translation>拟合未使用该行的原因。</translation>
    </message>
    <message>
      <source>Windows-1250 (Central European)</source>
      <translation>Windows-1250（中欧）</translation>
    </message>
    <message>
      <source>Windows-1251 (Cyrillic)</source>
      <translation>Windows-1251（西里尔文）</translation>
    </message>
    <message>
      <source>Windows-1252 (Western)</source>
      <translation>Windows-1252（西欧文字）</translation>
    </message>
    <message>
      <source>Windows-949 (Korean)</source>
      <translation>Windows-949（韩文）</translation>
    </message>
    <message>
      <source>With 95% confidence, the model's true average for cases with these inputs is in this range.</source>
      <translation>在 95% 的置信水平下，具有这些输入的样本，其模型真实均值在此区间内。</translation>
    </message>
    <message>
      <source>With E = 1 it stops after 19 steps, while J is still twice its minimum and the line is too low. A loose tolerance saves steps, but gives a worse model.</source>
      <translation>E = 1 时只走 19 步就停了，此时 J 还是最小值的两倍，直线也偏低。容差大可以少走几步，但模型更差。</translation>
    </message>
    <message>
      <source>With a good α, here 0.3, J falls at every step and then levels off at the minimum. The steps get shorter by themselves, because the slope gets gentler near the bottom.</source>
      <translation>α 合适时（这里是 0.3），J 每一步都下降，最后停在最小值处。越接近碗底坡越缓，所以步子会自动变小。</translation>
    </message>
    <message>
      <source>With a penalty, each scaling has a minimum of its own.</source>
      <translation>有正则化时，每种缩放的最小值各不相同。</translation>
    </message>
    <message>
      <source>With no intercept, R² is measured from zero and not from the mean, so it is not the usual R².</source>
      <translation>没有截距时，R² 以零而非均值为基准，因此不是通常的 R²。</translation>
    </message>
    <message>
      <source>With no intercept, nothing is centred.</source>
      <translation>没有截距，因此不做中心化。</translation>
    </message>
    <message>
      <source>With so few clusters, the errors may be too small.</source>
      <translation>组数太少，标准误可能偏小。</translation>
    </message>
    <message>
      <source>With sun² as a feature, it can, and the RMSE falls to 9. This is still linear regression: the model is a sum of θ times features, however those were made.</source>
      <translation>加入特征“日照²”就能跟上了，RMSE 降到 9。这仍然是线性回归：不管特征是怎么算出来的，模型都是各个 θ 乘以特征再相加。</translation>
    </message>
    <message>
      <source>With the lasso no one formula gives the minimum. There each θ that is not 0 has a gradient of size λ₁/m that points against it, and each dropped θ has a smaller one.</source>
      <translation>有 Lasso 时，没有一个公式能直接给出最小值点。在该点，每个非零 θ 的梯度大小为 λ₁/m、符号与它相反；被剔除的 θ 的梯度则更小。</translation>
    </message>
    <message>
      <source>With α = 0.01, J still falls, but slowly. After the same 30 steps the line is far from the dots. Too small an α is safe, but wastes time.</source>
      <translation>α = 0.01 时，J 仍在下降，但是很慢。同样走了 30 步，直线离各点还很远。α 太小不会出错，只是浪费时间。</translation>
    </message>
    <message>
      <source>With α = 1.8, each step jumps across the bottom, and the line swings from above the dots to below them. It still arrives, because each jump is shorter than the last.</source>
      <translation>α = 1.8 时，每一步都跨过碗底，直线在各点的上方和下方来回摆动。不过每次都比上一次摆得小，所以最终仍能到达。</translation>
    </message>
    <message>
      <source>With α = 2.1, each jump lands higher than the last, so J rises and descent diverges. Whenever you see J rise like this, lower α.</source>
      <translation>α = 2.1 时，每一步都落到更高的地方，J 越来越大，这叫发散。只要看到 J 这样上升，就应减小 α。</translation>
    </message>
    <message>
      <source>Within R²</source>
      <translation>组内 R²</translation>
    </message>
    <message>
      <source>Without an intercept, R² is measured about zero, so the two are not comparable.</source>
      <translation>没有截距时 R² 以零为基准，因此两者不可比较。</translation>
    </message>
    <message>
      <source>Without it the fit passes through zero, and nothing is centred.</source>
      <translation>没有截距时，拟合经过原点，也不做中心化。</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>演算</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Write what to notice here. Then set the window up for the next step, and click Add a step.</source>
      <translation>写下这一页要注意什么。然后为下一页调整好窗口，点击“添加一页”。</translation>
    </message>
    <message>
      <source>X has m = {m:,} rows and one column for each θ, {count:,} in all.</source>
      <translation>X 的每一行是一个样本，共 m = {m:,} 行；每个 θ 对应一列，共 {count:,} 列。</translation>
    </message>
    <message>
      <source>XᵀX is also singular whenever m ≤ n. Here only m = 2 rows are left for n = 2 features and the intercept. Endlessly many θ fit both rows exactly, so J = 0 proves nothing.</source>
      <translation>只要 m ≤ n，XᵀX 也不可逆。这里只留下 m = 2 个样本，却有 n = 2 个特征和一个截距。有无穷多个 θ 能恰好拟合这两个样本，所以 J = 0 说明不了任何问题。</translation>
    </message>
    <message>
      <source>XᵀX then has no inverse: it is singular. inv(XᵀX) fails, or gives numbers made of rounding errors. The pseudo-inverse, pinv, always works. Of all the best θ it takes the shortest, which here shares the effect equally.</source>
      <translation>这时 XᵀX 不可逆，也叫奇异。inv(XᵀX) 要么报错，要么给出一堆舍入误差。伪逆 pinv 则总能算出结果：它在所有最好的 θ 中取长度最短的一个，在这里就是让两个特征平分作用。</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>年</translation>
    </message>
    <message>
      <source>Yearly wave</source>
      <translation>以一年为周期的波动</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You edited cells in {rows}.</source>
      <translation>{rows}的单元格已被编辑。</translation>
    </message>
    <message>
      <source>You edited this cell.</source>
      <translation>此单元格已被编辑。</translation>
    </message>
    <message>
      <source>You excluded {rows}.</source>
      <translation>已排除{rows}。</translation>
    </message>
    <message>
      <source>You stopped the fit. Change a setting, or fit again.</source>
      <translation>拟合已停止。请更改设置，或重新拟合。</translation>
    </message>
    <message>
      <source>You stopped the validation.</source>
      <translation>验证已停止。</translation>
    </message>
    <message>
      <source>You stopped this work. Model ▸ Fit again starts it anew.</source>
      <translation>计算已停止。选择“模型 ▸ 重新拟合”可重新开始。</translation>
    </message>
    <message>
      <source>Your computer is now timing both on made-up data. With few features the normal equation is quicker, so use it. But its curve is the steeper one, and with thousands of features descent wins.</source>
      <translation>你的电脑正在用虚构数据给两种方法计时。特征少时正规方程更快，用它就好。但它的曲线上升得更陡，特征多达几千个时，梯度下降就更快了。</translation>
    </message>
    <message>
      <source>Your edits and exclusions belong to this sheet, and are dropped. Undo brings them back.</source>
      <translation>你的编辑和排除属于当前工作表，切换后将被丢弃。撤销即可恢复。</translation>
    </message>
    <message>
      <source>Your exclusions and edits in {rows} are dropped, since the data no longer has such a row. Undo brings them back.</source>
      <translation>数据中已没有原来的{rows}，在其上所作的排除和编辑已取消。撤销可以找回。</translation>
    </message>
    <message>
      <source>a backtick is not closed</source>
      <translation>反引号没有闭合</translation>
    </message>
    <message>
      <source>a bracket is not closed</source>
      <translation>括号没有闭合</translation>
    </message>
    <message>
      <source>a curve or an interaction</source>
      <translation>弯曲或交互作用</translation>
    </message>
    <message>
      <source>a row of units</source>
      <translation>单位行</translation>
    </message>
    <message>
      <source>a seasonal pattern</source>
      <translation>周期性规律</translation>
    </message>
    <message>
      <source>a step lowers J by less than {amount}</source>
      <translation>一步使 J 的下降小于 {amount} </translation>
    </message>
    <message>
      <source>absolute E</source>
      <translation>绝对 E</translation>
    </message>
    <message>
      <source>absolute tolerance</source>
      <translation>绝对容差</translation>
    </message>
    <message>
      <source>absorbed</source>
      <translation>已吸收</translation>
    </message>
    <message>
      <source>absorbs {names}</source>
      <translation>吸收 {names}</translation>
    </message>
    <message>
      <source>adds 1 feature</source>
      <translation>增加 1 个特征</translation>
    </message>
    <message>
      <source>adds {count:,} features</source>
      <translation>增加 {count:,} 个特征</translation>
    </message>
    <message>
      <source>all rows in each step</source>
      <translation>每步使用全部样本</translation>
    </message>
    <message>
      <source>allowed for</source>
      <translation>已作校正</translation>
    </message>
    <message>
      <source>ambiguous dates</source>
      <translation>日期有歧义</translation>
    </message>
    <message>
      <source>an id</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>another character</source>
      <translation>其他字符</translation>
    </message>
    <message>
      <source>assumed</source>
      <translation>所作的假定</translation>
    </message>
    <message>
      <source>at most {count:,} steps</source>
      <translation>最多 {count:,} 步</translation>
    </message>
    <message>
      <source>at step {step:,}</source>
      <translation>第 {step:,} 步</translation>
    </message>
    <message>
      <source>automatic α</source>
      <translation>自动 α</translation>
    </message>
    <message>
      <source>baseline {levels}</source>
      <translation>基准 {levels}</translation>
    </message>
    <message>
      <source>batches of {size:,}</source>
      <translation>每批 {size:,} 个样本</translation>
    </message>
    <message>
      <source>blank, rule or comment rows ({count:,})</source>
      <translation>{count:,} 个空行、分隔线或注释行</translation>
    </message>
    <message>
      <source>braking.csv</source>
      <translation>刹车距离.csv</translation>
    </message>
    <message>
      <source>category</source>
      <translation>类别变量</translation>
    </message>
    <message>
      <source>category() needs a column</source>
      <translation>category() 中需要有列名</translation>
    </message>
    <message>
      <source>centre μ</source>
      <translation>中心 μ</translation>
    </message>
    <message>
      <source>check</source>
      <translation>诊断项目</translation>
    </message>
    <message>
      <source>classical</source>
      <translation>普通</translation>
    </message>
    <message>
      <source>clustered by {name}</source>
      <translation>按 {name} 聚类</translation>
    </message>
    <message>
      <source>coefficients</source>
      <translation>系数</translation>
    </message>
    <message>
      <source>comma (1,5)</source>
      <translation>逗号（1,5）</translation>
    </message>
    <message>
      <source>commas</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>包含</translation>
    </message>
    <message>
      <source>cost J</source>
      <translation>代价函数 J</translation>
    </message>
    <message>
      <source>costs</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>crops-test.csv</source>
      <translation>作物-测试集.csv</translation>
    </message>
    <message>
      <source>crops-validation.csv</source>
      <translation>作物-验证集.csv</translation>
    </message>
    <message>
      <source>crops.csv</source>
      <translation>作物.csv</translation>
    </message>
    <message>
      <source>daily</source>
      <translation>每天</translation>
    </message>
    <message>
      <source>dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>dates day first</source>
      <translation>日期中日在前</translation>
    </message>
    <message>
      <source>dates month first</source>
      <translation>日期中月在前</translation>
    </message>
    <message>
      <source>decimal comma</source>
      <translation>小数点为逗号</translation>
    </message>
    <message>
      <source>decimal point</source>
      <translation>小数点为圆点</translation>
    </message>
    <message>
      <source>degree {degree}</source>
      <translation>{degree} 次多项式</translation>
    </message>
    <message>
      <source>degrees of freedom</source>
      <translation>自由度</translation>
    </message>
    <message>
      <source>df</source>
      <translation>自由度</translation>
    </message>
    <message>
      <source>diverges</source>
      <translation>发散</translation>
    </message>
    <message>
      <source>divisor s</source>
      <translation>除数 s</translation>
    </message>
    <message>
      <source>does not apply</source>
      <translation>不适用</translation>
    </message>
    <message>
      <source>does not fit</source>
      <translation>不适用</translation>
    </message>
    <message>
      <source>dropped</source>
      <translation>已剔除</translation>
    </message>
    <message>
      <source>effect of {column}</source>
      <translation>{column} 的效应</translation>
    </message>
    <message>
      <source>errors: {kind}</source>
      <translation>标准误：{kind}</translation>
    </message>
    <message>
      <source>every training row has {relation}, and this row does not</source>
      <translation>每个训练样本都满足 {relation}，而此样本不满足</translation>
    </message>
    <message>
      <source>every {count:g} days</source>
      <translation>每 {count:g} 天</translation>
    </message>
    <message>
      <source>every {count:g} minutes</source>
      <translation>每 {count:g} 分钟</translation>
    </message>
    <message>
      <source>every {count:g} seconds</source>
      <translation>每 {count:g} 秒</translation>
    </message>
    <message>
      <source>every {count} months</source>
      <translation>每 {count} 个月</translation>
    </message>
    <message>
      <source>excluded</source>
      <translation>已排除</translation>
    </message>
    <message>
      <source>extrapolates because</source>
      <translation>外推的原因</translation>
    </message>
    <message>
      <source>extrapolation</source>
      <translation>外推</translation>
    </message>
    <message>
      <source>extrapolation: {reason}</source>
      <translation>外推：{reason}</translation>
    </message>
    <message>
      <source>features: {count:,}</source>
      <translation>{count:,} 个特征</translation>
    </message>
    <message>
      <source>finding</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>fitted</source>
      <translation>拟合值</translation>
    </message>
    <message>
      <source>fitted values</source>
      <translation>拟合值</translation>
    </message>
    <message>
      <source>flats.csv</source>
      <translation>公寓.csv</translation>
    </message>
    <message>
      <source>found by a search</source>
      <translation>由搜索得到</translation>
    </message>
    <message>
      <source>free text</source>
      <translation>自由文本</translation>
    </message>
    <message>
      <source>from {theta}</source>
      <translation>起点 {theta}</translation>
    </message>
    <message>
      <source>full-width commas</source>
      <translation>全角逗号</translation>
    </message>
    <message>
      <source>full-width semicolons</source>
      <translation>全角分号</translation>
    </message>
    <message>
      <source>gaps filled</source>
      <translation>已填补缺失值</translation>
    </message>
    <message>
      <source>gardens.csv</source>
      <translation>菜园.csv</translation>
    </message>
    <message>
      <source>header in row {row}</source>
      <translation>表头在第 {row} 行</translation>
    </message>
    <message>
      <source>hidden in the workbook</source>
      <translation>在工作簿中被隐藏</translation>
    </message>
    <message>
      <source>hourly</source>
      <translation>每小时</translation>
    </message>
    <message>
      <source>houses.csv</source>
      <translation>房价.csv</translation>
    </message>
    <message>
      <source>ice-cream.csv</source>
      <translation>冰淇淋销量.csv</translation>
    </message>
    <message>
      <source>in row order</source>
      <translation>按原顺序</translation>
    </message>
    <message>
      <source>intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>inv against pinv, and m ≤ n</source>
      <translation>inv 与 pinv，以及 m ≤ n</translation>
    </message>
    <message>
      <source>is a level</source>
      <translation>为一个类别</translation>
    </message>
    <message>
      <source>is missing</source>
      <translation>为缺失值</translation>
    </message>
    <message>
      <source>it ends too soon</source>
      <translation>公式不完整</translation>
    </message>
    <message>
      <source>it uses no column (put a name such as `2020` in backticks)</source>
      <translation>没有用到任何列（像 `2020` 这样的列名请放在反引号中）</translation>
    </message>
    <message>
      <source>iteration</source>
      <translation>迭代步数</translation>
    </message>
    <message>
      <source>its line has too many or too few cells</source>
      <translation>该行的单元格过多或过少</translation>
    </message>
    <message>
      <source>k-fold</source>
      <translation>k 折交叉验证</translation>
    </message>
    <message>
      <source>kind of errors</source>
      <translation>标准误类型</translation>
    </message>
    <message>
      <source>lag</source>
      <translation>滞后</translation>
    </message>
    <message>
      <source>last {share:.0%} held out</source>
      <translation>留出末尾 {share:.0%}</translation>
    </message>
    <message>
      <source>latest {share:.0%} held out</source>
      <translation>留出最晚的 {share:.0%}</translation>
    </message>
    <message>
      <source>leave-one-out</source>
      <translation>留一法</translation>
    </message>
    <message>
      <source>left out because</source>
      <translation>未使用的原因</translation>
    </message>
    <message>
      <source>lessons.md</source>
      <translation>lessons.zh.md</translation>
    </message>
    <message>
      <source>level</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>leverage</source>
      <translation>杠杆值</translation>
    </message>
    <message>
      <source>mean square</source>
      <translation>均方</translation>
    </message>
    <message>
      <source>mean, 95% high</source>
      <translation>均值 95% 上限</translation>
    </message>
    <message>
      <source>mean, 95% low</source>
      <translation>均值 95% 下限</translation>
    </message>
    <message>
      <source>minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>minimum (off this plane)</source>
      <translation>最小值点（不在此平面上）</translation>
    </message>
    <message>
      <source>models</source>
      <translation>模型对照</translation>
    </message>
    <message>
      <source>monthly</source>
      <translation>每月</translation>
    </message>
    <message>
      <source>mostly empty</source>
      <translation>大部分为空</translation>
    </message>
    <message>
      <source>needs attention</source>
      <translation>需要处理</translation>
    </message>
    <message>
      <source>no header</source>
      <translation>无表头</translation>
    </message>
    <message>
      <source>no intercept</source>
      <translation>无截距</translation>
    </message>
    <message>
      <source>no training row has so unusual a combination of inputs</source>
      <translation>训练数据中没有如此罕见的输入组合</translation>
    </message>
    <message>
      <source>no training row has this combination of inputs</source>
      <translation>没有训练样本具有这种输入组合</translation>
    </message>
    <message>
      <source>no training row has this level of {name}</source>
      <translation>训练数据中没有“{name}”的这个类别</translation>
    </message>
    <message>
      <source>no training row has {name} = {level}</source>
      <translation>没有 {name} = {level} 的训练样本</translation>
    </message>
    <message>
      <source>no training rows have its absorbed levels, or link them to each other</source>
      <translation>训练样本中没有它的被吸收类别，或没有样本把这些类别联系起来</translation>
    </message>
    <message>
      <source>not predicted because</source>
      <translation>无法预测的原因</translation>
    </message>
    <message>
      <source>not scaled</source>
      <translation>未缩放</translation>
    </message>
    <message>
      <source>not shuffled</source>
      <translation>不打乱顺序</translation>
    </message>
    <message>
      <source>not there yet</source>
      <translation>尚未收敛</translation>
    </message>
    <message>
      <source>note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>now</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>numbers</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>on average J falls by less than {amount} a step</source>
      <translation>J 平均每步的下降小于 {amount} </translation>
    </message>
    <message>
      <source>on {name}</source>
      <translation>基于 {name}</translation>
    </message>
    <message>
      <source>one level</source>
      <translation>1 个类别</translation>
    </message>
    <message>
      <source>p</source>
      <translation>p</translation>
    </message>
    <message>
      <source>p of F</source>
      <translation>F 的 p 值</translation>
    </message>
    <message>
      <source>p of that F</source>
      <translation>该 F 的 p 值</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>pipes</source>
      <translation>竖线</translation>
    </message>
    <message>
      <source>point (1.5)</source>
      <translation>圆点（1.5）</translation>
    </message>
    <message>
      <source>prediction</source>
      <translation>预测值</translation>
    </message>
    <message>
      <source>predictions</source>
      <translation>预测结果</translation>
    </message>
    <message>
      <source>predicts {term}</source>
      <translation>预测 {term}</translation>
    </message>
    <message>
      <source>quarterly</source>
      <translation>每季度</translation>
    </message>
    <message>
      <source>r = {r}, from {count:,} rows</source>
      <translation>r = {r}，基于 {count:,} 个样本</translation>
    </message>
    <message>
      <source>random {share:.0%} held out</source>
      <translation>随机留出 {share:.0%}</translation>
    </message>
    <message>
      <source>read as text</source>
      <translation>读作文本</translation>
    </message>
    <message>
      <source>relative</source>
      <translation>相对</translation>
    </message>
    <message>
      <source>rents.csv</source>
      <translation>房租.csv</translation>
    </message>
    <message>
      <source>report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>residual</source>
      <translation>残差</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>robust ({kind})</source>
      <translation>稳健（{kind}）</translation>
    </message>
    <message>
      <source>row {row}</source>
      <translation>第 {row} 行</translation>
    </message>
    <message>
      <source>rows above the table ({count:,})</source>
      <translation>表格上方的 {count:,} 行</translation>
    </message>
    <message>
      <source>rows and columns swapped</source>
      <translation>已行列互换</translation>
    </message>
    <message>
      <source>rows below the header ({count:,})</source>
      <translation>表头下方的说明行（{count:,}）</translation>
    </message>
    <message>
      <source>rows excluded: {count:,}</source>
      <translation>已排除 {count:,} 行</translation>
    </message>
    <message>
      <source>s is the feature's range, max − min.</source>
      <translation>s 是特征的极差，即 max − min。</translation>
    </message>
    <message>
      <source>s is the feature's standard deviation, with divisor m − 1.</source>
      <translation>s 是特征的标准差，分母为 m − 1。</translation>
    </message>
    <message>
      <source>scaled by (x − μ) / range</source>
      <translation>按 (x − μ) / 极差 缩放</translation>
    </message>
    <message>
      <source>scaled by (x − μ) / s</source>
      <translation>按 (x − μ) / s 缩放</translation>
    </message>
    <message>
      <source>scaled by x / range</source>
      <translation>按 x / 极差 缩放</translation>
    </message>
    <message>
      <source>scaled θ</source>
      <translation>缩放后的 θ</translation>
    </message>
    <message>
      <source>scaling: {scaling}</source>
      <translation>特征缩放：{scaling}</translation>
    </message>
    <message>
      <source>semicolons</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>separated by {separator}</source>
      <translation>{separator}分隔</translation>
    </message>
    <message>
      <source>shuffled</source>
      <translation>打乱顺序</translation>
    </message>
    <message>
      <source>source</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>stable below {limit}</source>
      <translation>小于 {limit} 时稳定</translation>
    </message>
    <message>
      <source>standard error</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>standardised</source>
      <translation>标准化系数</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>starts at θ = ({values})</source>
      <translation>起点 θ = ({values})</translation>
    </message>
    <message>
      <source>statistic</source>
      <translation>统计量</translation>
    </message>
    <message>
      <source>sum of squares</source>
      <translation>平方和</translation>
    </message>
    <message>
      <source>t</source>
      <translation>t</translation>
    </message>
    <message>
      <source>t for one θ, and F for a whole term, in bold.</source>
      <translation>单个 θ 用 t；整个项用 F，以粗体显示。</translation>
    </message>
    <message>
      <source>t or F</source>
      <translation>t 或 F</translation>
    </message>
    <message>
      <source>tabs</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>target</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>term</source>
      <translation>项</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>the file or its folder is read-only, or another program has it open</source>
      <translation>文件或其所在文件夹为只读，或文件正被其他程序占用</translation>
    </message>
    <message>
      <source>the first name</source>
      <translation>第一个列名</translation>
    </message>
    <message>
      <source>the last name</source>
      <translation>最后一个列名</translation>
    </message>
    <message>
      <source>the target in disguise</source>
      <translation>目标的另一种写法</translation>
    </message>
    <message>
      <source>the weight is 0</source>
      <translation>权重为 0</translation>
    </message>
    <message>
      <source>the weights</source>
      <translation>用作权重</translation>
    </message>
    <message>
      <source>there are too few training rows to decide this one; ridge would</source>
      <translation>训练样本太少，不足以确定此样本的预测值；岭回归则可以</translation>
    </message>
    <message>
      <source>there at step {step:,}</source>
      <translation>第 {step:,} 步到达</translation>
    </message>
    <message>
      <source>tolerance {value}</source>
      <translation>容差 {value}</translation>
    </message>
    <message>
      <source>totals rows ({count:,})</source>
      <translation>{count:,} 个合计行</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>逻辑值</translation>
    </message>
    <message>
      <source>tutorial.md</source>
      <translation>tutorial.zh.md</translation>
    </message>
    <message>
      <source>v becomes the move really made, divided by −α.</source>
      <translation>v 改为实际的移动量除以 −α。</translation>
    </message>
    <message>
      <source>value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>w is the row's weight, divided by the mean weight.</source>
      <translation>w 是样本的权重除以平均权重。</translation>
    </message>
    <message>
      <source>was missing</source>
      <translation>原为缺失</translation>
    </message>
    <message>
      <source>weekly</source>
      <translation>每周</translation>
    </message>
    <message>
      <source>weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>weights {term}</source>
      <translation>权重 {term}</translation>
    </message>
    <message>
      <source>weights: {term}</source>
      <translation>权重：{term}</translation>
    </message>
    <message>
      <source>where {target} =</source>
      <translation>使 {target} =</translation>
    </message>
    <message>
      <source>with {terms}</source>
      <translation>含 {terms}</translation>
    </message>
    <message>
      <source>write a &lt; x &lt; b as (a &lt; x)*(x &lt; b)</source>
      <translation>请把 a &lt; x &lt; b 写成 (a &lt; x)*(x &lt; b)</translation>
    </message>
    <message>
      <source>yearly</source>
      <translation>每年</translation>
    </message>
    <message>
      <source>{column}, row {row}</source>
      <translation>{column}，第 {row} 行</translation>
    </message>
    <message>
      <source>{count:,} features are redundant, such as {relation}. {handling}</source>
      <translation>有 {count:,} 个特征是冗余的，例如 {relation}。{handling}</translation>
    </message>
    <message>
      <source>{count:,} features is past the limit</source>
      <translation>{count:,} 个特征，超出上限</translation>
    </message>
    <message>
      <source>{count:,} left out</source>
      <translation>{count:,} 行未使用</translation>
    </message>
    <message>
      <source>{count:,} levels</source>
      <translation>{count:,} 个类别</translation>
    </message>
    <message>
      <source>{count:,} lines ({lines}) do not have {width} cells, so their rows are left blank. Check the separator (--separator) and the header row (--header-row).</source>
      <translation>文件中有 {count:,} 行（{lines}）的单元格不是 {width} 个，因此这些行留空。请检查分隔符和表头行。</translation>
    </message>
    <message>
      <source>{count:,} more are in the exported coefficients.</source>
      <translation>其余 {count:,} 项见导出的系数表。</translation>
    </message>
    <message>
      <source>{count:,} more are in the exported table of models.</source>
      <translation>另有 {count:,} 项，见导出的模型对照表。</translation>
    </message>
    <message>
      <source>{count:,} of the {total:,} rows of {name} are scored on a guess. For example, {guess}.</source>
      <translation>{name} 的 {total:,} 个样本中，有 {count:,} 个是靠推测评估的。例如：{guess}。</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} rows ({numbers})</source>
      <translation>第 {numbers} 行（共 {count:,} 行）</translation>
    </message>
    <message>
      <source>{count:,} rows used</source>
      <translation>使用 {count:,} 个样本</translation>
    </message>
    <message>
      <source>{count:,} rows. A row may have several reasons.</source>
      <translation>共 {count:,} 个样本。一个样本可能有多个原因。</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} 天</translation>
    </message>
    <message>
      <source>{count} steps running change J by less than {amount}</source>
      <translation>连续 {count} 步 J 的变化都小于 {amount} </translation>
    </message>
    <message>
      <source>{evidence} With so few rows, chance alone gives that much.</source>
      <translation>{evidence}样本这么少，仅凭偶然也会达到这个程度。</translation>
    </message>
    <message>
      <source>{excess} above the minimum</source>
      <translation>比最小值高 {excess}</translation>
    </message>
    <message>
      <source>{finding} Classical standard errors and p-values are then wrong.</source>
      <translation>{finding}因此普通标准误和 p 值不可靠。</translation>
    </message>
    <message>
      <source>{finding} The standard errors allow for that.</source>
      <translation>{finding}标准误已对此作了校正。</translation>
    </message>
    <message>
      <source>{finding} The standard errors allow for that. Intervals for a new row do not: weights would.</source>
      <translation>{finding}标准误已对此作了校正；新样本的预测区间则没有，要校正需使用权重。</translation>
    </message>
    <message>
      <source>{finding} The standard errors and p-values are then too small.</source>
      <translation>{finding}因此标准误和 p 值都偏小。</translation>
    </message>
    <message>
      <source>{first:,}–{last:,} of {count:,}</source>
      <translation>{first:,}–{last:,} / {count:,}</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <source>{folds}-fold</source>
      <translation>{folds} 折交叉验证</translation>
    </message>
    <message>
      <source>{guess}, and other inputs are guessed too</source>
      <translation>{guess}；还有其他输入也是推测的</translation>
    </message>
    <message>
      <source>{heading}: {meaning}</source>
      <translation>{heading}：{meaning}</translation>
    </message>
    <message>
      <source>{kept:,} of {count:,} kept</source>
      <translation>保留 {kept:,}/{count:,} 个</translation>
    </message>
    <message>
      <source>{kind}, {count:,} clusters</source>
      <translation>{kind}，共 {count:,} 组</translation>
    </message>
    <message>
      <source>{levels:,} absorbed levels by {features:,} features is past the limit of {limit:,} cells.</source>
      <translation>{levels:,} 个被吸收的类别 × {features:,} 个特征，超过了 {limit:,} 个单元格的上限。</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>{name}</source>
      <translation>{name}</translation>
    </message>
    <message>
      <source>{name}
Step {step:,}: {theta}
Exact: {exact}</source>
      <translation>{name}
第 {step:,} 步：{theta}
精确解：{exact}</translation>
    </message>
    <message>
      <source>{name} ({count:,} levels)</source>
      <translation>{name}（{count:,} 个类别）</translation>
    </message>
    <message>
      <source>{name} ({reason})</source>
      <translation>{name}（{reason}）</translation>
    </message>
    <message>
      <source>{name} = {value}</source>
      <translation>{name} = {value}</translation>
    </message>
    <message>
      <source>{name} = {value} (95%: {low} to {high})</source>
      <translation>{name} = {value}（95%：{low} 至 {high}）</translation>
    </message>
    <message>
      <source>{name} cannot be read, so {value} is used</source>
      <translation>{name} 无法识别，改用 {value}</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>无法读取“{name}”：{cause}。</translation>
    </message>
    <message>
      <source>{name} cannot be scored, since it has no column named {absent}.</source>
      <translation>{name} 没有名为 {absent} 的列，无法计算误差。</translation>
    </message>
    <message>
      <source>{name} cannot be scored. {cause}</source>
      <translation>无法计算 {name} 的误差。{cause}</translation>
    </message>
    <message>
      <source>{name} cannot be written: {cause}. Nothing was changed. Try another place.</source>
      <translation>无法写入“{name}”：{cause}。未作任何更改，请换一个位置。</translation>
    </message>
    <message>
      <source>{name} does not hold text, so it has no level “{level}”.</source>
      <translation>“{name}”不是文本列，没有类别“{level}”。</translation>
    </message>
    <message>
      <source>{name} enters as {terms}.</source>
      <translation>{name} 以这些形式进入模型：{terms}。</translation>
    </message>
    <message>
      <source>{name} has a line of more than {limit} MB, so it is not a table.</source>
      <translation>{name} 中有一行超过 {limit} MB，因此它不是表格。</translation>
    </message>
    <message>
      <source>{name} has no range of values to solve for.</source>
      <translation>{name} 没有可供反求的取值范围。</translation>
    </message>
    <message>
      <source>{name} has no rows of data below its header.</source>
      <translation>{name} 的表头下方没有数据行。</translation>
    </message>
    <message>
      <source>{name} has no sheet named “{sheet}”. Its sheets are: {sheets}.</source>
      <translation>“{name}”中没有名为“{sheet}”的工作表。现有的工作表是：{sheets}。</translation>
    </message>
    <message>
      <source>{name} has {count:,} levels, each with a θ of its own. Absorbing it gives the same fit sooner, and lists only the other θ.</source>
      <translation>{name} 有 {count:,} 个类别，每个类别都有自己的 θ。吸收它可以更快得到同样的拟合，并且只列出其余的 θ。</translation>
    </message>
    <message>
      <source>{name} holds no table.</source>
      <translation>{name} 中没有表格。</translation>
    </message>
    <message>
      <source>{name} holds text, so write its level as {term}.</source>
      <translation>“{name}”是文本列，请把它的类别写成 {term}。</translation>
    </message>
    <message>
      <source>{name} is a binary file that cannot be read as an xlsx, xls or ods workbook. It may be damaged, or of another kind.</source>
      <translation>“{name}”是二进制文件，无法作为 xlsx、xls 或 ods 工作簿读取。它可能已损坏，或是其他类型的文件。</translation>
    </message>
    <message>
      <source>{name} is a binary file, not a table. Open a CSV or text file, or an xlsx, xls or ods workbook.</source>
      <translation>{name} 是二进制文件，不是表格。请打开 CSV 或文本文件，或 xlsx、xls、ods 工作簿。</translation>
    </message>
    <message>
      <source>{name} is an XML or MHTML document, not a table or a workbook. Open it in a spreadsheet, and save it as xlsx or CSV.</source>
      <translation>{name} 是 XML 或 MHTML 文档，不是表格或工作簿。请用电子表格软件打开，再另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
      <source>{name} is both in the target and in a feature, so the fit may look better than it is.</source>
      <translation>“{name}”同时出现在目标和特征中，拟合效果可能虚高。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a ThetaLab project ({part}). Open another copy, or the data file.</source>
      <translation>“{name}”已损坏，或不是 ThetaLab 项目（{part}）。请打开其他副本，或打开数据文件。</translation>
    </message>
    <message>
      <source>{name} is empty.</source>
      <translation>{name} 是空的。</translation>
    </message>
    <message>
      <source>{name} is in the target, so it cannot be absorbed.</source>
      <translation>“{name}”是目标的一部分，不能被吸收。</translation>
    </message>
    <message>
      <source>{name} is locked, most likely because it is open in Excel or another program. Close it there, or open a copy.</source>
      <translation>{name} 已被锁定，很可能正在 Excel 或其他程序中打开。请先在那里关闭它，或打开它的副本。</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>缺少“{name}”</translation>
    </message>
    <message>
      <source>{name} is missing in every row of the fit.</source>
      <translation>在拟合所用的每一行中，“{name}”都缺失。</translation>
    </message>
    <message>
      <source>{name} is missing, so {value} is used</source>
      <translation>缺少“{name}”，因此用 {value} 代替</translation>
    </message>
    <message>
      <source>{name} is not a workbook, so it has no sheets (--sheet).</source>
      <translation>{name} 不是工作簿，没有工作表。</translation>
    </message>
    <message>
      <source>{name} is not in that encoding (--encoding).</source>
      <translation>{name} 不是这种编码。</translation>
    </message>
    <message>
      <source>{name} is not shown. {reason}</source>
      <translation>未显示“{name}”。{reason}</translation>
    </message>
    <message>
      <source>{name} is outside the range of the training rows</source>
      <translation>“{name}”超出了训练数据的范围</translation>
    </message>
    <message>
      <source>{name} is so far from zero, for its spread, that float64 cannot tell its powers apart, and the model would lose a term. Centre it: use {example} and so on.</source>
      <translation>相对于自身的波动，“{name}”离零太远，float64 无法区分它的各次幂，模型会因此少一项。请先中心化：改用 {example} 等。</translation>
    </message>
    <message>
      <source>{name} keeps changing while it is read. Wait until it is complete, or open a copy.</source>
      <translation>{name} 在读取期间不断变化。请等它写完，或打开它的副本。</translation>
    </message>
    <message>
      <source>{name} may be day first or month first</source>
      <translation>{name} 可能是日在前，也可能是月在前</translation>
    </message>
    <message>
      <source>{name} needs a password. Save a copy without one.</source>
      <translation>“{name}”需要密码。请另存一份没有密码的副本。</translation>
    </message>
    <message>
      <source>{name} slider</source>
      <translation>{name} 滑块</translation>
    </message>
    <message>
      <source>{name} takes two values, as in {name}(x, 0)</source>
      <translation>{name} 需要两个值，例如 {name}(x, 0)</translation>
    </message>
    <message>
      <source>{name} unpacks to {size:,} MB, and the limit for a workbook is {limit:,} MB. Save the sheet as CSV.</source>
      <translation>“{name}”解压后有 {size:,} MB，而工作簿的上限为 {limit:,} MB。请将工作表另存为 CSV。</translation>
    </message>
    <message>
      <source>{name} was saved by a newer ThetaLab. Update ThetaLab to open it.</source>
      <translation>{name} 是由较新版本的 ThetaLab 保存的。请更新 ThetaLab 后再打开。</translation>
    </message>
    <message>
      <source>{name}, converted back from {term}: a typical value (the median), not a mean</source>
      <translation>{name}，由 {term} 换算而来：是典型值（中位数），而非均值</translation>
    </message>
    <message>
      <source>{name}, converted back from {term}: a typical value (the median); the mean is higher</source>
      <translation>{name}，由 {term} 换算而来：是典型值（中位数），均值会更高</translation>
    </message>
    <message>
      <source>{name}: its median, {value}, in {rows}.</source>
      <translation>{name}：{rows}用中位数 {value} 填补。</translation>
    </message>
    <message>
      <source>{name}: {kind}</source>
      <translation>{name}：{kind}</translation>
    </message>
    <message>
      <source>{name}: {reason}</source>
      <translation>{name}：{reason}</translation>
    </message>
    <message>
      <source>{name}: θ = {theta}. Features kept: {kept:,} of {count:,}</source>
      <translation>{name}：θ = {theta}。{count:,} 个特征中保留了 {kept:,} 个</translation>
    </message>
    <message>
      <source>{name}: “was missing” is a level of its own, in {rows}.</source>
      <translation>{name}：{rows}归入单独的类别“was missing”（原为缺失）。</translation>
    </message>
    <message>
      <source>{number:,} of {count:,}</source>
      <translation>第 {number:,} / {count:,} 页</translation>
    </message>
    <message>
      <source>{number} is too large</source>
      <translation>{number} 太大</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} 与 {other}</translation>
    </message>
    <message>
      <source>{optimiser}, on all the rows</source>
      <translation>{optimiser}，使用全部样本</translation>
    </message>
    <message>
      <source>{optimiser}, on batches of {size:,} in row order</source>
      <translation>{optimiser}，每批 {size:,} 个样本，按原顺序</translation>
    </message>
    <message>
      <source>{optimiser}, on shuffled batches of {size:,}</source>
      <translation>{optimiser}，每批 {size:,} 个样本，打乱顺序</translation>
    </message>
    <message>
      <source>{parts}</source>
      <translation>{parts}</translation>
    </message>
    <message>
      <source>{parts}; skipped: {skipped}</source>
      <translation>{parts}；已跳过：{skipped}</translation>
    </message>
    <message>
      <source>{path} is a folder, not a file.</source>
      <translation>{path} 是文件夹，不是文件。</translation>
    </message>
    <message>
      <source>{path} is not an ordinary file. Choose another name.</source>
      <translation>{path} 不是普通文件。请换一个名称。</translation>
    </message>
    <message>
      <source>{point}: training {training}, validation {validated}</source>
      <translation>{point}：训练误差 {training}，验证误差 {validated}</translation>
    </message>
    <message>
      <source>{reason} ({count:,})</source>
      <translation>{reason}（{count:,} 行）</translation>
    </message>
    <message>
      <source>{reason} in {rows}</source>
      <translation>{rows}：{reason}</translation>
    </message>
    <message>
      <source>{reason}, so the average level is used</source>
      <translation>{reason}，因此按各类别的平均水平计算</translation>
    </message>
    <message>
      <source>{rows}: {reason}</source>
      <translation>{rows}：{reason}</translation>
    </message>
    <message>
      <source>{scaled}, scaled from {raw}</source>
      <translation>{scaled}，由 {raw} 缩放而来</translation>
    </message>
    <message>
      <source>{share:.0%} missing</source>
      <translation>缺失 {share:.0%}</translation>
    </message>
    <message>
      <source>{spacing}, if the pattern goes on</source>
      <translation>{spacing}，假设规律延续</translation>
    </message>
    <message>
      <source>{steps:,} steps</source>
      <translation>{steps:,} 步</translation>
    </message>
    <message>
      <source>{step}, off the plot</source>
      <translation>{step}，已超出图外</translation>
    </message>
    <message>
      <source>{target} = {value} at {inputs}</source>
      <translation>{inputs} 时，{target} = {value}</translation>
    </message>
    <message>
      <source>{target}, adjusted</source>
      <translation>{target}（调整后）</translation>
    </message>
    <message>
      <source>{term} ({count:,} df)</source>
      <translation>{term}（自由度 {count:,}）</translation>
    </message>
    <message>
      <source>{term} does arithmetic on a category. A category can only stand alone or be multiplied.</source>
      <translation>“{term}”对分类变量做了算术运算。分类变量只能单独使用或参与相乘。</translation>
    </message>
    <message>
      <source>{term} is negative</source>
      <translation>“{term}”为负数</translation>
    </message>
    <message>
      <source>{term} is outside the years 1 to 9999</source>
      <translation>{term} 不在公元 1 年到 9999 年之间</translation>
    </message>
    <message>
      <source>{term} is too small to compute with: under {limit:g}. Use a lower power or smaller units.</source>
      <translation>“{term}”小于 {limit:g}，太小而无法计算。请降低次数，或改用更小的单位。</translation>
    </message>
    <message>
      <source>{term} is undefined because {cause}</source>
      <translation>“{term}”没有定义，因为{cause}</translation>
    </message>
    <message>
      <source>{term} is undefined in {rows} because {cause} there. Such rows are left out.</source>
      <translation>“{term}”在{rows}没有定义，因为{cause}。这些行未参与拟合。</translation>
    </message>
    <message>
      <source>{term} is zero</source>
      <translation>“{term}”为零</translation>
    </message>
    <message>
      <source>{term} is zero or negative</source>
      <translation>“{term}”为零或负数</translation>
    </message>
    <message>
      <source>{term} needs a date, and {argument} is not one.</source>
      <translation>{term} 需要日期，而 {argument} 不是日期。</translation>
    </message>
    <message>
      <source>{term} overflows</source>
      <translation>“{term}”溢出</translation>
    </message>
    <message>
      <source>{term} overflows in {rows}: its size passes {limit:g}. Use a lower power or larger units.</source>
      <translation>“{term}”在{rows}溢出：绝对值超过 {limit:g}。请降低次数，或改用更大的单位。</translation>
    </message>
    <message>
      <source>{theta} (scaled)</source>
      <translation>{theta}（缩放后）</translation>
    </message>
    <message>
      <source>{title} (made-up data)</source>
      <translation>{title}（虚构数据）</translation>
    </message>
    <message>
      <source>{tool} of the selected features. Ctrl-click selects several.</source>
      <translation>生成选中特征的{tool}。按住 Ctrl 点击可多选。</translation>
    </message>
    <message>
      <source>{used:,} of {total:,}</source>
      <translation>{used:,}（共 {total:,} 行）</translation>
    </message>
    <message>
      <source>{value}</source>
      <translation>{value}</translation>
    </message>
    <message>
      <source>{value}, written as {text}</source>
      <translation>{value}，文件中写作 {text}</translation>
    </message>
    <message>
      <source>α = {value}</source>
      <translation>α = {value}</translation>
    </message>
    <message>
      <source>β = {value}</source>
      <translation>β = {value}</translation>
    </message>
    <message>
      <source>β is the exact θ for the features as they were before scaling.</source>
      <translation>β 是对应于缩放前特征的精确 θ。</translation>
    </message>
    <message>
      <source>θ</source>
      <translation>θ</translation>
    </message>
    <message>
      <source>θ across</source>
      <translation>横轴的 θ</translation>
    </message>
    <message>
      <source>θ against λ</source>
      <translation>θ 随 λ 的变化</translation>
    </message>
    <message>
      <source>θ at step {step:,}</source>
      <translation>第 {step:,} 步的 θ</translation>
    </message>
    <message>
      <source>θ descent</source>
      <translation>θ 梯度下降</translation>
    </message>
    <message>
      <source>θ divided by its standard error; beyond ±2 it stands out from noise.</source>
      <translation>θ 除以其标准误；超出 ±2 说明它明显有别于噪声。</translation>
    </message>
    <message>
      <source>θ exact</source>
      <translation>精确解 θ</translation>
    </message>
    <message>
      <source>θ for the scaled features, as gradient descent sees it.</source>
      <translation>缩放后特征的 θ，即梯度下降所用的 θ。</translation>
    </message>
    <message>
      <source>θ normal eq.</source>
      <translation>θ 正规方程</translation>
    </message>
    <message>
      <source>θ path</source>
      <translation>θ 轨迹</translation>
    </message>
    <message>
      <source>θ to draw</source>
      <translation>要绘制的 θ</translation>
    </message>
    <message>
      <source>θ up</source>
      <translation>纵轴的 θ</translation>
    </message>
    <message>
      <source>θ, in scaled units</source>
      <translation>θ（缩放后）</translation>
    </message>
    <message>
      <source>λ = {value}</source>
      <translation>λ = {value}</translation>
    </message>
    <message>
      <source>λ₁ = {value}</source>
      <translation>λ₁ = {value}</translation>
    </message>
    <message>
      <source>μ is the feature's mean.</source>
      <translation>μ 是特征的均值。</translation>
    </message>
    <message>
      <source>“{character}”</source>
      <translation>“{character}”</translation>
    </message>
    <message>
      <source>“{check}” fails only because of {rows}. Look for a mistake there first.</source>
      <translation>“{check}”未通过，只是因为{rows}。请先检查那里是否有误。</translation>
    </message>
    <message>
      <source>“{check}” fails only because the model has the wrong shape.</source>
      <translation>“{check}”未通过，只是因为模型的形状不对。</translation>
    </message>
    <message>
      <source>“{column}” cannot be read as {kind}: it holds cells such as “{text}”.</source>
      <translation>“{column}”无法读作{kind}：其中有“{text}”这样的单元格。</translation>
    </message>
    <message>
      <source>“{column}” has levels that differ only in case or in a full stop: {levels}. They are kept apart.</source>
      <translation>“{column}”中有些类别只是大小写或句点不同：{levels}。它们仍作为不同的类别。</translation>
    </message>
    <message>
      <source>“{column}” has no level “{level}”.</source>
      <translation>“{column}”中没有类别“{level}”。</translation>
    </message>
    <message>
      <source>“{column}” holds {codes} in {rows}, far from its other values. That is used as a number, but may be a code for missing (--missing).</source>
      <translation>“{column}”在{rows}的值为 {codes}，远离其他值。目前按数值使用，但它可能是表示缺失的代码。</translation>
    </message>
    <message>
      <source>“{column}” is read as text because of words such as “{word}” in {rows}. To leave those out, change its type to number (--type).</source>
      <translation>“{column}”在{rows}含有“{word}”等文字，因此读作文本。若要略去这些文字，请将其类型改为数值。</translation>
    </message>
    <message>
      <source>“{column}” is read as text. If it holds times of day or durations, change its type to date (--type), and they count in days.</source>
      <translation>“{column}”被读作文本。如果它是时刻或时长，请将其类型改为日期，它们将以天为单位计算。</translation>
    </message>
    <message>
      <source>“{column}” is read as {kind}, but holds {words} in {rows}. Such cells count as missing.</source>
      <translation>“{column}”已读作{kind}，但{rows}中有 {words}。这些单元格视为缺失值。</translation>
    </message>
    <message>
      <source>“{column}” is typically {own} here and {trained} in training. Check that it is in the same units.</source>
      <translation>“{column}”在这里的典型值是 {own}，在训练数据中是 {trained}。请检查单位是否一致。</translation>
    </message>
    <message>
      <source>“{column}” is written with “{unit}” in only one of the two files, and its numbers are far from the training ones. Check that they are on the same scale.</source>
      <translation>两个文件中只有一个给“{column}”写了“{unit}”，而且它的数值与训练数据相差很远。请检查两者的单位是否一致。</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <translation>“{name}”已存在，要替换吗？</translation>
    </message>
    <message>
      <source>“{name}” has been changed by another window or program.</source>
      <translation>“{name}”已被其他窗口或程序修改。</translation>
    </message>
    <message>
      <source>“{name}” is already the current model.</source>
      <translation>“{name}”已是当前模型。</translation>
    </message>
    <message>
      <source>“{name}” is neither a column nor one of the functions {functions}</source>
      <translation>“{name}”既不是列名，也不是可用的函数（{functions}）</translation>
    </message>
    <message>
      <source>“{name}” is no input of the model. The inputs are: {names}.</source>
      <translation>“{name}”不是模型的输入。模型的输入有：{names}。</translation>
    </message>
    <message>
      <source>“{part}” is out of place (a name with signs or spaces goes in `backticks`)</source>
      <translation>“{part}”的位置不对（含符号或空格的列名请放在 `反引号` 中）</translation>
    </message>
    <message>
      <source>“{separator}” cannot be the separator. Use one character, such as a comma, a semicolon or a tab.</source>
      <translation>“{separator}”不能用作分隔符。请使用单个字符，如逗号、分号或制表符。</translation>
    </message>
    <message>
      <source>“{text}” counts as missing, since this column holds {kind}.</source>
      <translation>此列的类型是{kind}，因此“{text}”视为缺失值。</translation>
    </message>
    <message>
      <source>“{text}” does not fit “{column}”, which holds dates. Write a date as 2024-12-31.</source>
      <translation>“{column}”是日期列，不能填入“{text}”。日期请写成 2024-12-31 的形式。</translation>
    </message>
    <message>
      <source>“{text}” does not fit “{column}”, which holds {kind}. Correct it, or change the column's type.</source>
      <translation>“{column}”的类型是{kind}，不能填入“{text}”。请改正，或更改该列的类型。</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <translation>“{text}”不是数字。</translation>
    </message>
    <message>
      <source>“{title}” is too large for a workbook, with {rows:,} rows and {columns:,} columns. A sheet holds 1,048,575 rows, 16,384 columns and 2 GB. Export it as CSV instead.</source>
      <translation>“{title}”有 {rows:,} 行、{columns:,} 列，工作簿容纳不下。一张工作表最多容纳 1,048,575 行、16,384 列和 2 GB。请改为导出 CSV。</translation>
    </message>
    <message>
      <source>▲ is off the scale.</source>
      <translation>▲ 表示超出坐标范围。</translation>
    </message>
    <message>
      <source>◆ marks the exact value.</source>
      <translation>◆ 表示精确值。</translation>
    </message>
  </context>
</TS>
